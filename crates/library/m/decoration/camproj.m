function camproj(varargin)
%CAMPROJ  Is ignored, with a note.
ignored(0, 'camproj');
end
