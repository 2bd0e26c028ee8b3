function camdolly(varargin)
%CAMDOLLY  Is ignored, with a note.
ignored(0, 'camdolly');
end
