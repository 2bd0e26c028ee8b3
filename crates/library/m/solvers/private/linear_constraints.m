function [A, b, E, e, low, high] = linear_constraints(n, varargin)
%LINEAR_CONSTRAINTS  A * x <= B, E * x = e and LOW <= x <= HIGH for N variables, from arguments that may be left out.
b = double(reshape(full(argument(2, [], varargin{:})), [], 1));
e = double(reshape(full(argument(4, [], varargin{:})), [], 1));
A = double(full(argument(1, zeros(0, n), varargin{:})));
E = double(full(argument(3, zeros(0, n), varargin{:})));
if size(A, 1) ~= numel(b) || size(E, 1) ~= numel(e) || size(A, 2) ~= n || size(E, 2) ~= n
    __fault__('optim:constraints:SizeMismatch', 'A constraint matrix needs {} columns and a row for each limit.', n);
end
low = bound_column(argument(5, [], varargin{:}), n, -Inf);
high = bound_column(argument(6, [], varargin{:}), n, Inf);
end
