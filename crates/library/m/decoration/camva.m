function camva(varargin)
%CAMVA  Is ignored, with a note.
ignored(0, 'camva');
end
