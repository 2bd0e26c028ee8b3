function number = bweuler(BW, varargin)
%BWEULER  The number of objects less the number of holes. The connectivity is 8 (the default) or 4.
counts = bin_counts(quad_codes(BW), 5);
number = (counts(1) - counts(3) + choose(argument(1, 8, varargin{:}) == 8, -2, 2) * counts(5)) / 4;
end
