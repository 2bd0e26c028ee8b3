function uiwait(varargin)
%UIWAIT  Is ignored, with a note.
ignored(0, 'uiwait');
end
