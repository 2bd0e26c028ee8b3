function v = interpolated_gaps(v, points, method)
%INTERPOLATED_GAPS  The column V, sampled at POINTS, with NaN replaced by a METHOD of interp1 where that gives a value.
%#preallocated
known = find(~isnan(v));
gaps = find(isnan(v));
if numel(known) > 1
    v(gaps) = interp1(points(known), v(known), points(gaps), method, 'extrap');
elseif isscalar(known) && has_option(method, 'nearest', 'previous', 'next')
    first = choose(is_option(method, 'previous'), known(1), 1);
    v(first:choose(is_option(method, 'next'), known(1), end)) = v(known(1));
end
end
