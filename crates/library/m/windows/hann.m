function w = hann(n, varargin)
%HANN  A column of N weights of the Hann window; symmetric unless 'periodic' is given.
w = cosine_window([0.5, 0.5, 0], n, varargin{:});
end
