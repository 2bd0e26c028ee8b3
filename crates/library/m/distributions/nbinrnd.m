function k = nbinrnd(r, p, varargin)
%NBINRND  Negative binomial random numbers, in the size of the parameters or one that follows.
k = poissrnd(gamrnd(r, (1 - p) ./ p, varargin{:}));
end
