function m = median(x, varargin)
%MEDIAN  The middle value. MEDIAN(X, DIM) works along DIM: a number, a vector or 'all'. Takes 'omitnan'.
[values, dim] = reduced_dimension(as_number(x), varargin{:});
if ~__iscomplex__(values) && ~surely(longest_lane(values, dim) <= 9) && __on_device__(values, 400)
    if isempty(dim)
        sorted = sort(values);
    else
        sorted = sort(values, dim);
    end
    m = __along__(@(lane) middle_of_sorted(lane, omits_nan(varargin{:})), sorted, dim);
else
    m = __along__(@(lane) middle(kept_values(lane, varargin{:})), values, dim);
end
if islogical(x)
    m = m > 0;
end
end

function m = middle(v)
n = numel(v);
if n == 0 || anynan(v)
    m = __cast__(NaN, class(v));
    return;
end
if __iscomplex__(v) || surely(n <= 9)
    v = sort(v, 1);
else
    v = partitioned(v, floor(n / 2) + 1);
end
high = v(floor(n / 2) + 1);
low = high;
if mod(n, 2) == 0
    low = v(n / 2);
    for k = 1:n / 2 - 1
        low = max(low, v(k));
    end
end
m = halfway(low, high);
end

function m = middle_of_sorted(v, omits)
%#unchecked
% Any NaN is at the end.
n = nnz(~isnan(v));
if n == 0 || (n < numel(v) && ~omits)
    m = __cast__(NaN, class(v));
else
    m = halfway(v(ceil(n / 2)), v(floor(n / 2) + 1));
end
end

function n = longest_lane(x, dim)
if isempty(dim)
    n = choose(surely(size(x, 1) > 1), size(x, 1), numel(x));
else
    n = size(x, dim);
end
end

function m = halfway(low, high)
if sign(low) == sign(high) && isfinite(low) && isfinite(high)
    % From the end nearer to zero, so that an integer's half rounds away from zero.
    m = choose(real(low) < 0, high + (low - high) / 2, low + (high - low) / 2);
else
    m = (low + high) / 2;
end
end
