function y = filtfilt(b, a, x)
%FILTFILT  Filters a vector, or each column, forward and then backward, which leaves no delay.
%   The filter is B and A, or second-order sections and their gains.
if ~isvector(b)
    y = as_float(x) * prod(a(:), 1) ^ 2;
    for section = b.'
        y = both_ways(section(1:3), section(4:6), y, 6 * size(b, 1));
    end
else
    y = both_ways(b, a, as_float(x), max(3 * (max(numel(a), numel(b)) - 1), 1));
end
end

function y = both_ways(b, a, x, margin)
[b, a] = same_length(b / a(1), a / a(1));
n = choose(isrow(x), numel(x), size(x, 1));
if n <= margin
    __fault__('signal:filtfilt:InvalidDimensionsDataShortForFiltOrder', 'The data must have over {} samples.', margin);
end
% The delays that a constant input of 1 leaves.
steady = cumsum(b(1, 2:end) - a(1, 2:end) * sum(b) / sum(a), 2, 'reverse').';
y = along_signals(@(v) lane_both_ways(b, a, v, steady, margin), x, n);
end

function y = lane_both_ways(b, a, v, steady, margin)
y = [2 * v(1) - v(margin + 1:-1:2, 1); v; 2 * v(end) - v(end - 1:-1:end - margin, 1)];
pass = 1;
while pass <= 2
    y = flipud(filter(b, a, y, steady * y(1), 1));
    pass = pass + 1;
end
y = y(margin + 1:end - margin, 1);
end
