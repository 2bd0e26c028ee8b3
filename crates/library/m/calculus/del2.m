function L = del2(U, varargin)
%DEL2  The discrete Laplacian over twice the number of dimensions, extrapolated to the border.
%   Further arguments are the spacings or the coordinates, as gradient takes them.
L = zeros(size(U), class(as_float(U)));
for dim = coder.unroll(1:__rank__(U))
    x = 1;
    if nargin > 1
        x = varargin{min(choose(dim <= 2, 3 - dim, dim), nargin - 1)};
    end
    L = L + __lanes__(@(lane) curvatures(lane, x), as_float(U), dim);
end
L = L / (2 * ndims(U));
end

function c = curvatures(v, x)
%#preallocated
n = numel(v);
c = zeros(n, 1, 'like', v);
if n < 3
    return;
end
h = __generate__(@(k, ~) step_width(x, k), n - 1, 1);
c(2:n - 1) = 2 * diff(diff(v, 1, 1) ./ h, 1, 1) ./ (h(1:n - 2) + h(2:n - 1));
c(1) = c(2) + (c(2) - c(min(3, n - 1))) * h(1) / h(2);
c(n) = c(n - 1) + (c(n - 1) - c(max(n - 2, 2))) * h(n - 1) / h(n - 2);
end
