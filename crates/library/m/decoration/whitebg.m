function whitebg(varargin)
%WHITEBG  Is ignored, with a note.
ignored(0, 'whitebg');
end
