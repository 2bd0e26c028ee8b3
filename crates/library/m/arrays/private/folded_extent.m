function extent = folded_extent(sizes, k, count)
%FOLDED_EXTENT  Extent K of an array of size SIZES that is indexed with COUNT subscripts.
extent = 1;
for d = k:choose(k == count, numel(sizes), min(k, numel(sizes)))
    extent = extent * double(sizes(d));
end
end
