function hidden(varargin)
%HIDDEN  Is ignored, with a note.
ignored(0, 'hidden');
end
