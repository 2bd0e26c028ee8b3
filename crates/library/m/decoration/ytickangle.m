function ytickangle(varargin)
%YTICKANGLE  Is ignored, with a note.
ignored(0, 'ytickangle');
end
