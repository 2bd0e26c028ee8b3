function [n, d] = rat(x, tolerance)
%RAT  [N, D] = RAT(X, TOL) gives the simplest continued fractions N ./ D within TOL (1e-6 * norm(X(:), 1)) of X.
%   With one result it spells out that of a scalar.
if nargin < 2
    tolerance = 1e-6 * norm(where(isfinite(x(:)), x(:), 0), 1);
end
if nargout > 1
    [n, d] = __map__(@(value) convergent(value, tolerance), x);
    return;
end
if ~isscalar(x)
    __fault__('fauve:rat:array', 'Only the fraction of a scalar is spelled out.');
end
[~, ~, count] = convergent(x(1), tolerance);
rest = x(1);
n = '';
for k = 1:count
    n = [n, sprintf('%d', round(rest)), repmat(' + 1/(', 1, k < count)];
    rest = 1 / (rest - round(rest));
end
n = [n, repmat(')', 1, count - 1)];
end

function [n, d, count] = convergent(x, tolerance)
count = 1;
if ~isfinite(x)
    n = choose(isnan(x), 0, sign(x));
    d = 0;
    return;
end
[n, d, older_n, older_d] = deal(round(x), 1, 1, 0);
rest = x - n;
while rest ~= 0 && abs(x - n / d) >= max(tolerance, eps(x))
    term = round(1 / rest);
    rest = 1 / rest - term;
    [n, d, older_n, older_d] = deal(term * n + older_n, term * d + older_d, n, d);
    count = count + 1;
end
n = n * sign(d);
d = abs(d);
end
