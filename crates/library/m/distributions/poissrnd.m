function k = poissrnd(rate, varargin)
%POISSRND  Poisson random numbers, in the size of RATE or one that follows.
k = sampled(@poisson_draw, 1, rate, varargin{:});
end
