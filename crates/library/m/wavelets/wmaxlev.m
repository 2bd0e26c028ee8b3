function levels = wmaxlev(sizes, name)
%WMAXLEV  The most levels that are useful for a signal or an image of these SIZES.
levels = max(fix(log2(min(sizes(sizes > 1)) / (numel(wfilters(name)) - 1))), 0);
end
