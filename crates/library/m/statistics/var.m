function [v, m] = var(x, weights, varargin)
%VAR  The variance. VAR(X, W, DIM) divides by N - 1 if W is 0 or [], by N if it is 1, or weighs by a vector W.
%   DIM is a number, a vector or 'all'. Takes 'omitnan'. A second result is the mean.
if nargin < 2
    weights = 0;
end
if ischar(weights)
    options = [{weights}, varargin];
    weights = 0;
else
    options = varargin;
end
if isscalar(weights) && weights(1) ~= 0 && weights(1) ~= 1 && ~isscalar(x)
    __fault__('MATLAB:var:invalidWgts', 'The weight must be 0, 1 or a vector. The dimension comes after it.');
elseif isinteger(x)
    __fault__('MATLAB:var:integerClass', 'The argument must be single or double.');
end
[x, dim] = reduced_dimension(as_float(x), options{:});
if numel(weights) > 1
    [v, m] = __along__(@(lane) weighted(lane, weights(:), omits_nan(options{:})), x, dim);
elseif ~omits_nan(options{:}) && ~isempty(dim) && surely(dim > 1)
    % Each sum by itself can follow the order of memory.
    n = size(x, dim);
    m = sum(x, dim) / n;
    v = sum(abs_squared(x - m), dim) / (n - (n > 1 && ~any(weights(:))));
else
    [v, m] = __along__(@(lane) unweighted(lane, any(weights(:)), omits_nan(options{:})), x, dim);
end
end

function [v, m] = unweighted(x, is_population, omits)
if omits
    n = nnz(~isnan(x));
    m = lane_sum(without_nan(x, 0)) / n;
    v = lane_sum(where(isnan(x), __cast__(0, class(x)), abs_squared(x - m)));
else
    n = numel(x);
    m = lane_sum(x) / n;
    v = lane_sum(abs_squared(x - m));
end
v = v / (n - (n > 1 && ~is_population));
end

function [v, m] = weighted(x, w, omits)
if numel(w) ~= numel(x)
    __fault__('MATLAB:var:invalidSizeWgts', 'There must be one weight for each element along the dimension.');
end
if omits
    w = w .* ~isnan(x);
    x = without_nan(x, 0);
end
w = __cast__(w / lane_sum(w), class(x));
m = lane_sum(w .* x);
v = lane_sum(w .* abs_squared(x - m));
end
