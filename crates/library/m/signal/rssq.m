function r = rssq(x, varargin)
%RSSQ  The root of the sum of the squared magnitudes. Takes DIM.
r = root(sumsq(x, varargin{:}));
end
