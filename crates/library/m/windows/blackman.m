function w = blackman(n, varargin)
%BLACKMAN  A column of N weights of Blackman's window; symmetric unless 'periodic' is given.
w = max(cosine_window([0.42, 0.5, 0.08], n, varargin{:}), 0);
end
