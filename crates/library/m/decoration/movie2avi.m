function movie2avi(varargin)
%MOVIE2AVI  Is ignored, with a note.
ignored(0, 'movie2avi');
end
