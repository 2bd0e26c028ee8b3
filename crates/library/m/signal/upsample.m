function y = upsample(x, n, phase)
%UPSAMPLE  Puts N - 1 zeros after each element of a vector or row of a matrix, PHASE (0) of them before it instead.
if nargin < 3
    phase = 0;
end
dim = __dim__(x);
y = __lanes__(@(lane) spread(lane, n, phase), x, dim, n * size(x, dim));
end

function y = spread(v, n, phase)
%#preallocated
y = zeros(n * numel(v), 1, class(v));
y(1 + phase:n:end) = v;
end
