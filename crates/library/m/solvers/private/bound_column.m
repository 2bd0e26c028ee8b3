function limits = bound_column(given, n, default)
%BOUND_COLUMN  A bound for each of N variables: the GIVEN ones, and then DEFAULT.
limits = __generate__(@(k, ~) entry(given, k, default), n, 1);
end

function value = entry(given, k, value)
if k <= numel(given)
    value = double(given(k));
end
end
