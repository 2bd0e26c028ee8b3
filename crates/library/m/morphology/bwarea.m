function area = bwarea(BW)
%BWAREA  The area of the objects of an image, with a weight for each 2-by-2 pattern.
area = sum(bin_counts(quad_codes(BW), 5) .* [1 / 4; 1 / 2; 7 / 8; 1; 3 / 4], 1);
end
