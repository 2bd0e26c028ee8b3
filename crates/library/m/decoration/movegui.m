function movegui(varargin)
%MOVEGUI  Is ignored, with a note.
ignored(0, 'movegui');
end
