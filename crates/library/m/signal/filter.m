function [y, state] = filter(b, a, x, state, dim)
%FILTER  Applies the filter with numerator B and denominator A along DIM of X.
%   [Y, ZF] = FILTER(B, A, X, ZI, DIM) starts from the delays ZI and gives the final ones, a column for each lane.
%#preallocated
if nargin < 5
    dim = __dim__(x);
end
require_vector(b);
require_vector(a);
if a(1) == 0
    __fault__('MATLAB:filter:zeroLeadingCoefficient', 'The first denominator coefficient must not be zero.');
end
sizes = extents(x, __rank__(x));
[before, n, after] = around(x, dim);
order = max(numel(a), numel(b)) - 1;
zero = zero_of(b, a, as_float(x));
b = [b(:); zeros(order + 1 - numel(b), 1)] / a(1) + zero;
x = reshape(as_float(x) + zero, before, n, after);
if surely(isscalar(a)) && nargout < 2 && (nargin < 4 || surely(isempty(state)))
    y = reshape(convolved(x, b.', 'leading'), sizes{:});
    return;
end
delays = __full__(zero, order + 1, before * after);
if nargin > 3 && numel(state) == order
    delays(1:order, :) = expand(state(:), order, before * after);
elseif nargin > 3 && ~isempty(state)
    delays(1:order, :) = reshape(state, order, before * after);
end
a = [a(:); zeros(order + 1 - numel(a), 1)] / a(1) + zero;
if __on_device__(x, 4 * numel(b)) && before * after >= 256
    [y, delays] = recurrence(b, a, x, delays);
else
    [y, delays] = on_host(b, a, x, delays);
end
y = reshape(y, sizes{:});
state = delays(1:order, :);
end

function [y, delays] = on_host(b, a, y, delays)
coder.inline('never');
[y, delays] = recurrence(b, a, y, delays);
end

function [y, delays] = recurrence(b, a, y, delays)
%#unchecked
% Direct form II transposed. The last delay stays zero.
is_recursive = any(a(2:end) ~= 0);
%!no_index_overlap
for page = 1:size(y, 3)
    %!no_index_overlap
    for row = 1:size(y, 1)
        lane = row + (page - 1) * size(y, 1);
        z = delays(:, lane);
        for k = 1:size(y, 2)
            in = y(row, k, page);
            out = b(1) * in + z(1);
            y(row, k, page) = out;
            fed_back = choose(is_recursive, out, zero_of(out));
            for d = 2:numel(b)
                z(d - 1) = z(d) + b(d) * in - a(d) * fed_back;
            end
        end
        delays(:, lane) = z;
    end
end
end
