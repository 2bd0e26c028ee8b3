function X = lhsdesign(n, p)
%LHSDESIGN  N random points of the unit cube in P dimensions, one in each of N equal slices of each dimension.
[~, ranks] = sort(rand(n, p), 1);
X = (ranks - rand(n, p)) / n;
end
