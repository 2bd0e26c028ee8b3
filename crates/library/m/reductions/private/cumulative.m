function y = cumulative(step, x, varargin)
%CUMULATIVE  The running results of STEP(so_far, element), with the options of cumsum.
[x, dim] = reduced_dimension(x, varargin{:});
if isempty(dim)
    dim = __dim__(x);
end
reverse = has_option('reverse', varargin{:});
% Integers saturate, so their order matters.
if ~isinteger(x) && __on_device__(x, 8)
    y = device_scan(step, x, dim, reverse);
elseif surely(dim == 2) && __rank__(x) == 2 && ~surely(size(x, 1) < 16) && size(x, 1) >= 16
    y = scan_rows(step, x, reverse);
else
    y = __lanes__(@(v) scan(step, v, reverse), x, dim);
end
end

function x = scan_rows(step, x, reverse)
% All rows advance together, so that memory is read in order.
%#unchecked
[m, n] = size(x);
for k = 2:n
    [at, before] = deal(choose(reverse, n + 1 - k, k), choose(reverse, n + 2 - k, k - 1));
    for i = 1:m
        x(i, at) = step(x(i, before), x(i, at));
    end
end
end

function y = scan(step, v, reverse)
%#unchecked
n = numel(v);
y = __full__(__cast__(0, class(v)), n, 1);
if n == 0
    return;
end
first = choose(reverse, n, 1);
so_far = v(first);
y(first) = so_far;
for k = 2:n
    at = choose(reverse, n + 1 - k, k);
    so_far = step(so_far, v(at));
    y(at) = so_far;
end
end
