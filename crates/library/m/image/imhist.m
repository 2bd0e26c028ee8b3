function [counts, centres] = imhist(I, n)
%IMHIST  Counts the pixels in N bins (256, or 2 for a binary image), and gives the centre of each. Without results it
%   draws them.
if nargin < 2
    n = choose(islogical(I), 2, 256);
end
found = bin_counts(table_values(1:n, I(:)), n);
range = getrangefromclass(I);
centres = linspace(range(1), range(2), n)';
if nargout == 0
    stem(centres, found, 'Marker', 'none');
else
    counts = found;
end
end
