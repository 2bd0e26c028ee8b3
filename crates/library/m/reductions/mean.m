function m = mean(x, varargin)
%MEAN  The average of the elements.
%   MEAN(X, DIM) works along DIM: a number, a vector or 'all'. Options: 'omitnan', 'double', 'native'.
if has_option('double', varargin{:})
    values = double(x);
else
    values = as_float(x);
end
[values, dim] = reduced_dimension(values, varargin{:});
if omits_nan(varargin{:})
    m = __along__(@(v) lane_sum(without_nan(v, 0)) / nnz(~isnan(v)), values, dim);
else
    m = __along__(@(v) lane_sum(v) / numel(v), values, dim);
end
if isinteger(x) && has_option('native', varargin{:})
    m = __cast__(m, class(x));
end
end
