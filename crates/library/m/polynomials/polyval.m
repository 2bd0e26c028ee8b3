function [y, delta] = polyval(p, x, S, mu)
%POLYVAL  The polynomial with coefficients P, highest power first, at each X.
%   [Y, DELTA] = POLYVAL(P, X, S, MU), with the results of polyfit, rescales X and gives the error of a prediction.
if nargin > 3
    x = (x - mu(1)) / mu(2);
end
y = __map__(@(point) horner(p, point), x);
if nargout > 1
    leverage = sum(((x(:) .^ (numel(p) - 1:-1:0)) / S.R) .^ 2, 2);
    delta = reshape(S.normr / root(S.df) * root(1 + leverage), size(x));
end
end

function y = horner(p, x)
y = zero_of(p, x);
if ~isempty(p)
    y = y + p(1);
end
for k = 2:numel(p)
    y = y * x + p(k);
end
end
