function y = mat2gray(x, limits)
%MAT2GRAY  Maps LIMITS, by default the range of X, onto 0 to 1.
x = double(x);
if nargin < 2
    limits = [min(x(:)), max(x(:))];
end
if limits(1) ~= limits(2)
    x = (x - limits(1)) / (limits(2) - limits(1));
end
y = max(0, min(x, 1));
end
