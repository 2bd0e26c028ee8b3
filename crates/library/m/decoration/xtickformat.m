function xtickformat(varargin)
%XTICKFORMAT  Is ignored, with a note.
ignored(0, 'xtickformat');
end
