function k = binornd(n, p, varargin)
%BINORND  Binomial random numbers, in the size of the parameters or one that follows.
k = sampled(@binomial_draw, 2, n, p, varargin{:});
end
