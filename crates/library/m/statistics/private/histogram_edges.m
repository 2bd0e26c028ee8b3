function edges = histogram_edges(x, varargin)
%HISTOGRAM_EDGES  A row of the edges of the bins for X, by the arguments of histcounts.
bins = option_value('binedges', option_value('numbins', [], varargin{:}), varargin{:});
if nargin > 1 && ~ischar(varargin{1})
    bins = varargin{1};
end
if numel(bins) > 1
    edges = reshape(bins, 1, []);
    if any(diff(edges, 1, 2) < 0)
        __fault__('MATLAB:histcounts:DecreasingBinEdges', 'The edges must not decrease.');
    end
    return;
end
limits = option_value('binlimits', [-realmax, realmax], varargin{:});
v = double(x(:));
v = v(v >= limits(1) & v <= limits(2), 1);
is_limited = has_option('binlimits', varargin{:});
low = choose(is_limited, limits(1), choose(isempty(v), 0, min([v; Inf])));
high = choose(is_limited, limits(2), choose(isempty(v), 1, max([v; -Inf])));
method = option_value('binmethod', 'auto', varargin{:});
if has_option('binwidth', varargin{:})
    step = option_value('binwidth', 1, varargin{:});
    edges = covering(choose(is_limited, low, step * floor(low / step)), step, high);
elseif isempty(bins) && ~isempty(v) && ...
        (is_option(method, 'integers') || (is_option(method, 'auto') && high - low <= 50 && all(v == round(v))))
    edges = round(low) - 0.5:round(high) + 0.5;
elseif is_limited
    edges = linspace(low, high, 1 + argument(1, max(ceil((high - low) / rule_width(v, high - low, method)), 1), bins));
elseif high - low <= sqrt(eps(max(abs(low), abs(high))))
    edges = linspace(floor(2 * low - 0.5) / 2, ceil(2 * high + 0.5) / 2, 1 + argument(1, 1, bins));
elseif isempty(bins)
    step = round_width(rule_width(v, high - low, method));
    edges = covering(step * floor(low / step), step, high);
else
    edges = counted(low, high, bins(1));
end
if is_limited
    edges = [low, edges(1, 2:end - 1), high];
end
end

function edges = covering(left, step, high)
edges = left + step * (0:max(ceil((high - left) / step), 1));
edges(end) = max(edges(end), high);
end

function step = rule_width(v, spread, method)
n = max(numel(v), 1);
if has_option(method, 'auto', 'scott', 'integers')
    step = 3.5 * std(v, 0, 1) / cbrt(n);
elseif is_option(method, 'fd')
    step = 2 * max(iqr(v), spread / 10) / cbrt(n);
elseif is_option(method, 'sturges')
    step = spread / ceil(log2(n) + 1);
elseif is_option(method, 'sqrt')
    step = spread / ceil(root(n));
else
    __fault__('MATLAB:histcounts:unrecognizedStringChoice', 'The method is not known.');
end
step = choose(step > 0, step(1), spread);
end

function step = round_width(step)
unit = 10 ^ floor(log10(step));
multiples = [1, 2, 3, 5, 10];
step = unit * multiples(1 + nnz(step / unit >= [1.5, 2.5, 4, 7.5]));
end

function edges = counted(low, high, n)
% A round left edge, and the width with the fewest digits that needs exactly N bins from there.
unit = 10 ^ floor(log10((high - low) / n));
step = unit * floor((high - low) / n / unit);
left = min(step * floor(low / step), low);
if n > 1
    unit = 10 ^ floor(log10((high - left) / (n - 1) - (high - left) / n));
    step = unit * ceil((high - left) / n / unit);
end
edges = [left + step * (0:n - 1), max(left + step * n, high)];
end
