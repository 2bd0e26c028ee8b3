function bin = closed_bins(x, edges)
%CLOSED_BINS  The bin between EDGES of each element, or 0. The last bin includes its right edge.
bin = __map__(@(value) choose(value <= edges(end), min(last_not_above(edges, value), numel(edges) - 1), 0), x);
end
