function isonormals(varargin)
%ISONORMALS  Is ignored, with a note.
ignored(0, 'isonormals');
end
