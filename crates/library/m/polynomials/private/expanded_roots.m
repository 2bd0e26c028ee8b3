function p = expanded_roots(r)
%EXPANDED_ROOTS  The coefficients of the product of (x - R(k)).
%#preallocated
p = __cast__((0:numel(r)) == 0, class(r));
for k = 1:numel(r)
    p(2:k + 1) = p(2:k + 1) - r(k) * p(1:k);
end
end
