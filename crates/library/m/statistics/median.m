function m = median(x, varargin)
%MEDIAN  The middle value. MEDIAN(X, DIM) works along DIM: a number, a vector or 'all'. Takes 'omitnan'.
[values, dim] = reduced_dimension(as_number(x), varargin{:});
m = __along__(@(lane) middle(kept_values(lane, varargin{:})), values, dim);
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
if sign(low) == sign(high) && isfinite(low) && isfinite(high)
    % From the end nearer to zero, so that an integer's half rounds away from zero.
    m = choose(real(low) < 0, high + (low - high) / 2, low + (high - low) / 2);
else
    m = (low + high) / 2;
end
end
