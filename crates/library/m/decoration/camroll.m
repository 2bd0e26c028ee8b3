function camroll(varargin)
%CAMROLL  Is ignored, with a note.
ignored(0, 'camroll');
end
