function waitfor(varargin)
%WAITFOR  Is ignored, with a note.
ignored(0, 'waitfor');
end
