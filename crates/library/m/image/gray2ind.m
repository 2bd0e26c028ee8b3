function [X, map] = gray2ind(I, n)
%GRAY2IND  An indexed image with a map of N greys; 64 by default, or 2 for a binary image.
if nargin < 2
    n = choose(islogical(I), 2, 64);
end
X = index_image(round(clip(im2double(I), 0, 1) * (n - 1)), n);
map = repmat(linspace(0, 1, n)', 1, 3);
end
