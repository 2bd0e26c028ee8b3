function [h, p, distance] = kstest2(x, y, varargin)
%KSTEST2  Whether two samples differ in distribution at the level 'Alpha' (0.05), by the Kolmogorov-Smirnov test; the
%   asymptotic p-value; and the largest distance between their distribution functions.
check_names({'alpha'}, varargin{:});
[x, y] = deal(sort(kept_values(x(:), 'omitnan'), 1), sort(kept_values(y(:), 'omitnan'), 1));
distance = max(abs(lookup(x, [x; y]) / numel(x) - lookup(y, [x; y]) / numel(y)), [], 1);
n = root(numel(x) * numel(y) / (numel(x) + numel(y)));
k = (1:101)';
p = clip(2 * sum((2 * mod(k, 2) - 1) .* exp(-2 * ((n + 0.12 + 0.11 / n) * distance * k) .^ 2), 1), 0, 1);
h = p <= option_value('alpha', 0.05, varargin{:});
end
