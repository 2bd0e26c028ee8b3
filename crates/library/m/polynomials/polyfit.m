function [p, S, mu] = polyfit(x, y, degree)
%POLYFIT  The coefficients of the polynomial of a DEGREE that fits Y at X best, in the least-squares sense.
%   S has the fields R, df and normr. With a third result MU = [mean; std], X is rescaled by it first.
%#preallocated
if numel(x) ~= numel(y)
    __fault__('MATLAB:polyfit:XYSizeMismatch', 'X and Y must have the same number of elements.');
end
x = x(:);
y = y(:);
if nargout > 2
    mu = [mean(x); std(x)];
    x = (x - mu(1)) / mu(2);
end
V = ones(numel(x), degree + 1, class(x));
for j = degree:-1:1
    V(:, j) = V(:, j + 1) .* x;
end
[Q, R] = qr(V, 0);
p = R \ (Q' * y);
if nargout > 1
    S = struct('R', R, 'df', max(numel(y) - degree - 1, 0), 'normr', norm(y - V * p));
end
p = p.';
end
