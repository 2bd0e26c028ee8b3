function [counts, x_edges, y_edges, x_bin, y_bin] = histcounts2(x, y, varargin)
%HISTCOUNTS2  Counts pairs in a grid of bins: N or [NX NY] of them, or those between XEDGES and YEDGES.
%   Takes 'Normalization' as histcounts does.
given = leading_values(varargin{:});
if isempty(given) || numel(varargin) > numel(given) + 2 * has_option('normalization', varargin{:})
    __fault__('fauve:histcounts2:bins', 'Give the number of bins or their edges.');
elseif isscalar(given)
    given = {given{1}(1), given{1}(end)};
end
x_edges = histogram_edges(x, given{1});
y_edges = histogram_edges(y, given{2});
x_bin = closed_bins(x, x_edges);
y_bin = closed_bins(y, y_edges) .* (x_bin > 0);
x_bin = x_bin .* (y_bin > 0);
areas = diff(x_edges).' .* diff(y_edges);
counts = bin_counts(x_bin(:) + size(areas, 1) * (y_bin(:) - 1), numel(areas));
counts = normalized_counts(reshape(counts, size(areas)), areas, numel(x), varargin{:});
end
