function opengl(varargin)
%OPENGL  Is ignored, with a note.
ignored(0, 'opengl');
end
