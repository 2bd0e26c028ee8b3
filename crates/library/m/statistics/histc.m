function [counts, bin] = histc(x, edges, dim)
%HISTC  Counts the values from each edge up to the next; the last count is of those equal to the last edge.
%   A second result is the bin of each value, or 0.
if nargin < 3
    dim = __dim__(x);
end
if surely(isscalar(x)) && nargin < 3
    dim = 2;
end
bin = __map__(@(value) choose(value <= edges(end), last_not_above(edges, value), 0), x);
counts = __lanes__(@(lane) bin_counts(lane, numel(edges)), bin, dim, numel(edges));
end
