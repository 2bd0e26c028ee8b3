function y = quantile(x, p, varargin)
%QUANTILE  The quantiles P, from 0 to 1, along DIM. A whole P above 1 asks for that many, evenly spaced.
if isscalar(p) && p > 1
    p = (1:p) / (p + 1);
end
y = prctile(x, 100 * p, varargin{:});
end
