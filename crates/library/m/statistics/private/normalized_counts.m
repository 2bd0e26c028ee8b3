function counts = normalized_counts(counts, sizes, total, varargin)
%NORMALIZED_COUNTS  The COUNTS of bins of these SIZES, out of a TOTAL, as the option 'Normalization' asks.
kind = option_value('normalization', 'count', varargin{:});
if ~has_option(kind, 'count', 'probability', 'percentage', 'countdensity', 'pdf', 'cumcount', 'cdf')
    __fault__('MATLAB:histcounts:unrecognizedStringChoice', 'The normalization is not known.');
end
if has_option(kind, 'probability', 'percentage', 'pdf', 'cdf')
    counts = counts / total * choose(is_option(kind, 'percentage'), 100, 1);
end
if has_option(kind, 'countdensity', 'pdf')
    counts = counts ./ sizes;
end
if has_option(kind, 'cumcount', 'cdf')
    counts = cumsum(cumsum(counts, 1), 2);
end
end
