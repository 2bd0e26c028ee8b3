function [p, h, stats] = ranksum(x, y, varargin)
%RANKSUM  The p-value of Wilcoxon's test that two samples have one median: exact for small ones, and otherwise by the
%   normal approximation. Takes 'Alpha', 'Tail' and 'Method'.
varargin = spelled_out({'alpha', 'tail', 'method', 'both', 'right', 'left', 'exact', 'approximate'}, varargin{:});
[x, y] = deal(kept_values(x(:), 'omitnan'), kept_values(y(:), 'omitnan'));
[m, n] = deal(numel(x), numel(x) + numel(y));
[ranks, ties] = tiedrank([x; y]);
total = sum(ranks(1:m, 1), 1);
tail = option_value('tail', 'both', varargin{:});
stats = struct('ranksum', total);
if has_option('exact', varargin{:}) || (n < 20 && ~has_option('approximate', varargin{:}))
    sums = sum(reshape(ranks(nchoosek(1:n, m)), [], m), 2);
    tails = [mean(sums <= total), mean(sums >= total)];
else
    spread = root(m * (n - m) * (n + 1 - 2 * ties / (n * (n - 1))) / 12);
    offset = total - m * (n + 1) / 2;
    tails = normcdf(([offset, -offset] + 0.5) / spread);
    stats.zval = (offset - sign(offset) / 2) / spread;
end
p = choose(is_option(tail, 'both'), min(2 * min(tails), 1), tails(1 + is_option(tail, 'right')));
h = p <= option_value('alpha', parameter(1, 0.05, varargin{:}), varargin{:});
end
