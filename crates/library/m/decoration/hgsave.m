function hgsave(varargin)
%HGSAVE  Is ignored, with a note.
ignored(0, 'hgsave');
end
