function [Q, index] = imquantize(I, levels, values)
%IMQUANTIZE  One more than the number of LEVELS that each pixel exceeds, or that entry of VALUES.
index = quantiz(double(I), double(levels)) + 1;
Q = index;
if nargin > 2
    Q = reshape(values(index), size(I));
end
end
