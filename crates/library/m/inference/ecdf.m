function [F, x] = ecdf(y, varargin)
%ECDF  The empirical distribution function F at the distinct values X, of which the first is repeated for F = 0.
%   'Function' may be 'survivor'. Without results it draws it.
varargin = spelled_out({'function', 'cdf', 'survivor'}, varargin{:});
[counts, values] = groupcounts(kept_values(y(:), 'omitnan'));
x = [values(1); values];
shares = abs(has_option('survivor', varargin{:}) - [0; cumsum(counts, 1)] / sum(counts, 1));
if nargout == 0
    stairs(x, shares);
else
    F = shares;
end
end
