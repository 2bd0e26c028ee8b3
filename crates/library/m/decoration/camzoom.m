function camzoom(varargin)
%CAMZOOM  Is ignored, with a note.
ignored(0, 'camzoom');
end
