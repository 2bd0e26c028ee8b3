function varargout = hist(x, bins)
%HIST  Counts the values nearest to each centre. BINS is the centres, or their number (10). With no outputs, it draws them.
if nargin < 2
    bins = 10;
end
x = as_float(x);
if isscalar(bins)
    finite = x(isfinite(x));
    low = min([finite(:); Inf]);
    high = max([finite(:); -Inf]);
    if low == high
        low = low - floor(bins / 2) - 0.5;
        high = high + ceil(bins / 2) - 0.5;
    end
    width = (high - low) / bins;
    cuts = low + width * (1:bins - 1);
    centres = low + width * (0:bins - 1) + width / 2;
else
    centres = reshape(bins, 1, []);
    cuts = centres(1:end - 1) + diff(centres) / 2;
end
% A value on a cut belongs to the bin below it.
backward = -fliplr(cuts);
bin = __map__(@(value) ~isnan(value) * (numel(centres) - last_not_above(backward, -value)), x);
if isvector(x)
    counts = bin_counts(bin(:), numel(centres)).';
else
    counts = __lanes__(@(lane) bin_counts(lane, numel(centres)), bin, 1, numel(centres));
    centres = centres.';
end
varargout = {counts, centres};
if nargout == 0
    bar(centres, counts, 'hist');
    varargout = {};
end
end
