function campan(varargin)
%CAMPAN  Is ignored, with a note.
ignored(0, 'campan');
end
