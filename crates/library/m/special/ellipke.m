function [K, E] = ellipke(m)
%ELLIPKE  The complete elliptic integrals of the first and second kind, for parameters M from 0 to 1.
[K, E] = __map__(@by_means, m);
end

function [K, E] = by_means(m)
if m < 0 || m > 1
    __fault__('MATLAB:ellipke:MOutOfRange', 'M must be from 0 to 1.');
end
a = 1 + zero_of(m);
b = root(1 - m);
total = m / 2;
weight = 1;
while b > 0 && a - b > 2 * eps_at_one(m) * a
    total = total + weight * ((a - b) / 2) ^ 2;
    weight = 2 * weight;
    [a, b] = deal((a + b) / 2, root(a * b));
end
K = pi / (2 * a) / (b ~= 0);
E = choose(m == 1, a, K * (1 - total));
end
