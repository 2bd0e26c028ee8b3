function m = trimmean(x, percent, varargin)
%TRIMMEAN  The mean along DIM without the PERCENT / 2 smallest and as many largest elements. NaN is skipped.
[x, dim] = reduced_dimension(as_float(x), varargin{:});
m = __along__(@(lane) inner_mean(sort(kept_values(lane, 'omitnan'), 1), percent), x, dim);
end

function m = inner_mean(sorted, percent)
k = ceil(numel(sorted) * percent / 200 - 0.5);
m = mean(sorted(k + 1:end - k, 1), 1);
end
