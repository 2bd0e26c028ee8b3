function csvwrite(file, M, varargin)
%CSVWRITE  Writes a matrix as comma-separated text, with five significant digits, after R rows and C columns if given.
dlmwrite(file, M, ',', varargin{:});
end
