function N = partial_numerators(p, power)
%PARTIAL_NUMERATORS  Row K holds poly(P) divided by (s - P(K)) ^ POWER(K), padded in front to numel(P) coefficients.
%#preallocated
n = numel(p);
N = zeros(n, n, 'like', p);
for k = 1:n
    N(k, power(k):n) = expanded_roots(p([1:k - power(k), k + 1:n], 1));
end
end
