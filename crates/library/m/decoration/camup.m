function camup(varargin)
%CAMUP  Is ignored, with a note.
ignored(0, 'camup');
end
