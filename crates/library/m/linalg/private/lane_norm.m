function y = lane_norm(v, p)
%LANE_NORM  The P-norm of a column.
if p == 2
    y = root(lane_sum(abs_squared(v)));
    % The squares may have overflowed or vanished.
    if y == Inf || y < root(realmin(class(v)) / eps_at_one(v))
        scale = largest(v);
        if scale > 0 && scale < Inf
            y = scale * root(lane_sum(abs_squared(v / scale)));
        end
    end
elseif p == 1
    y = lane_sum(abs(v));
elseif p == Inf
    y = largest(v);
elseif p == -Inf
    y = __cast__(Inf, class(v));
    parfor k = 1:numel(v)
        y = min(y, abs(v(k)));
    end
else
    y = abs(lane_sum(abs(v) .^ double(p))) ^ (1 / double(p));
end
end

function y = largest(v)
y = zero_of(v);
has_nan = false;
parfor k = 1:numel(v)
    y = max(y, abs(v(k)));
    has_nan = has_nan | isnan(v(k));
end
if has_nan
    y = y + NaN;
end
end
