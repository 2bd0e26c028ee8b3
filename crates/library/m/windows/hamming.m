function w = hamming(n, varargin)
%HAMMING  A column of N weights of Hamming's window; symmetric unless 'periodic' is given.
w = cosine_window([0.54, 0.46, 0], n, varargin{:});
end
