function lighting(varargin)
%LIGHTING  Is ignored, with a note.
ignored(0, 'lighting');
end
