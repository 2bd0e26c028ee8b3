function [counts, centres] = hist3(X, varargin)
%HIST3  Counts the rows of X in a grid: [M N] bins (10 by 10), those with a cell of centres, or with 'Edges' a cell.
%   It draws nothing.
bins = option_value('ctrs', option_value('nbins', parameter(1, [10, 10], varargin{:}), varargin{:}), varargin{:});
[centres, at] = deal({});
for d = coder.unroll(1:2)
    if has_option('edges', varargin{:})
        edges = option_value('edges', [], varargin{:});
        edges = reshape(edges{d}, 1, []);
        [~, at{d}] = histc(X(:, d), edges, 1);
        centres{d} = edges + diff([edges, 2 * edges(end) - edges(end - 1)], 1, 2) / 2;
    else
        if iscell(bins)
            centres{d} = reshape(bins{d}, 1, []);
        else
            [~, centres{d}] = hist(X(:, d), bins(d));
        end
        cuts = centres{d}(1, 1:end - 1) + diff(centres{d}, 1, 2) / 2;
        at{d} = (numel(cuts) + 1 - lookup(-fliplr(cuts), -X(:, d))) .* ~isnan(X(:, d));
    end
end
pairs = [at{:}];
counts = accumarray(pairs(all(pairs > 0, 2), :), 1, [numel(centres{1}), numel(centres{2})]);
end
