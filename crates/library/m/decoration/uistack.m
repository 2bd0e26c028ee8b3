function uistack(varargin)
%UISTACK  Is ignored, with a note.
ignored(0, 'uistack');
end
