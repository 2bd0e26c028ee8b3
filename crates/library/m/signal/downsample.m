function y = downsample(x, n, phase)
%DOWNSAMPLE  Every Nth element of a vector or row of a matrix, after skipping PHASE (0).
if nargin < 3
    phase = 0;
end
dim = __dim__(x);
y = take(x, 1 + phase:n:size(x, dim), dim);
end
