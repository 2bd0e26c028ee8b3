function x = exprnd(mu, varargin)
%EXPRND  Exponential random numbers with mean MU, in its size or one that follows.
x = wblrnd(mu, 1, varargin{:});
end
