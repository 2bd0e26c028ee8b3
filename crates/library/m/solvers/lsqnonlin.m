function [x, cost, residual, flag, output, lambda, J] = lsqnonlin(f, start, varargin)
%LSQNONLIN  LSQNONLIN(F, START, LB, UB, OPTIONS) minimises the sum of the squares of F within the bounds.
f = fcnchk(f);
extra = varargin(4:end);
low = bound_column(argument(1, [], varargin{:}), numel(start), -Inf);
high = bound_column(argument(2, [], varargin{:}), numel(start), Inf);
[x, r, J, flag, output] = least_squares_search(@(z) f(z, extra{:}), start, low, high, argument(3, [], varargin{:}));
cost = sumsq(r, 1);
if nargout > 2
    residual = f(x, extra{:});
    lambda = struct('lower', max(2 * J' * r, 0) .* (x(:) <= low), 'upper', max(-2 * J' * r, 0) .* (x(:) >= high));
end
end
