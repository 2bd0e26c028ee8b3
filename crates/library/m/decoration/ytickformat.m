function ytickformat(varargin)
%YTICKFORMAT  Is ignored, with a note.
ignored(0, 'ytickformat');
end
