function [counts, edges, bin] = histcounts(x, varargin)
%HISTCOUNTS  Counts the values in bins: automatic ones, N of them, or those between EDGES.
%   The last bin includes its right edge. Takes 'BinEdges', 'NumBins', 'BinWidth', 'BinLimits' and 'BinMethod'.
%   'Normalization' is 'count', 'probability', 'percentage', 'countdensity', 'pdf', 'cumcount' or 'cdf'.
varargin = spelled_out({'binedges', 'numbins', 'binwidth', 'binlimits', 'binmethod', 'normalization', 'auto', ...
    'scott', 'fd', 'integers', 'sturges', 'sqrt', 'count', 'probability', 'percentage', 'countdensity', 'pdf', ...
    'cumcount', 'cdf'}, varargin{:});
edges = histogram_edges(x, varargin{:});
bin = closed_bins(x, edges);
counts = normalized_counts(bin_counts(bin(:), numel(edges) - 1).', double(diff(edges)), numel(x), varargin{:});
end
