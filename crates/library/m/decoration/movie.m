function movie(varargin)
%MOVIE  Is ignored, with a note.
ignored(0, 'movie');
end
