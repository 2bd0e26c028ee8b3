function camorbit(varargin)
%CAMORBIT  Is ignored, with a note.
ignored(0, 'camorbit');
end
