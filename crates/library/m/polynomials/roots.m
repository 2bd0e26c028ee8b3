function r = roots(p)
%ROOTS  A column of the roots of the polynomial with coefficients P.
p = as_float(reshape(p, 1, []));
require_finite(p);
used = find(p);
r = zeros(0, 1, class(p));
if isempty(used)
    return;
end
n = used(end) - used(1);
if n > 0
    [~, r] = eigen([-p(used(1) + 1:used(end)) / p(used(1)); eye(n - 1, n)], false);
end
r = [r + 0; zeros(numel(p) - used(end), 1)];
end
