function uiresume(varargin)
%UIRESUME  Is ignored, with a note.
ignored(0, 'uiresume');
end
