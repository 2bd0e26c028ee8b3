function w = blackmanharris(n, varargin)
%BLACKMANHARRIS  A column of N weights of the four-term Blackman-Harris window. Takes 'periodic'.
w = cosine_window([0.35875, 0.48829, 0.14128, 0.01168], n, varargin{:});
end
