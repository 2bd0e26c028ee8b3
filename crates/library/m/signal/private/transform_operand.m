function [x, dim] = transform_operand(x, n, dim, ~)
%TRANSFORM_OPERAND  X as floating-point numbers, with dimension DIM padded with zeros or cut to N.
if nargin < 3 || ischar(dim)
    dim = __dim__(x);
end
x = as_float(x);
if nargin > 1 && ~ischar(n) && ~isempty(n)
    x = __lanes__(@(lane) resized(lane, n(1)), x, dim, n(1));
end
end

function y = resized(v, n)
%#preallocated
y = zeros(n, 1, class(v));
kept = min(n, numel(v));
y(1:kept) = v(1:kept);
end
