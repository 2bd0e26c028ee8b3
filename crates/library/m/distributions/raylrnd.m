function x = raylrnd(b, varargin)
%RAYLRND  Rayleigh random numbers with scale B, in its size or one that follows.
x = wblrnd(sqrt(2) * b, 2, varargin{:});
end
