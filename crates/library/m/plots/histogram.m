function varargout = histogram(varargin)
%HISTOGRAM  Draws the counts that histcounts gives for the same arguments, or given 'BinEdges' and 'BinCounts'. The
%   handle has the properties Values, BinEdges, BinCounts, BinWidth and NumBins.
leading = {};
if nargin > 1 && surely(isscalar(varargin{1})) && ~ischar(varargin{2})
    leading = varargin(1);
end
inputs = varargin(numel(leading) + 1:end);
if ischar(inputs{1})
    edges = option_value('binedges', [], inputs{:});
    counts = option_value('bincounts', [], inputs{:});
    values = counts;
    options = inputs;
else
    binning = inputs(1:2 - mod(numel(inputs), 2));
    options = inputs(numel(binning) + 1:end);
    for k = coder.unroll(1:2:numel(options))
        if any(strcmpi(options{k}, {'BinEdges', 'NumBins', 'BinWidth', 'BinLimits', 'BinMethod', 'Normalization'}))
            binning = [binning, options(k:k + 1)];
        end
    end
    [values, edges] = histcounts(binning{:});
    counts = values;
    if nargout > 0 && has_option('normalization', options{:})
        counts = histcounts(inputs{1}, edges);
    end
end
varargout = graphics(nargout, 'double(1,1)', 'histogram', values, edges, counts, leading{:}, options{:});
end
