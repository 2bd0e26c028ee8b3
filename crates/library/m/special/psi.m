function y = psi(order, x)
%PSI  The digamma function of X >= 0. PSI(K, X) is its Kth derivative.
if nargin < 2
    x = order;
    order = 0;
end
y = __cast__(__map__(@polygamma, double(order), double(x)), class(x));
end

function y = polygamma(k, x)
if x < 0
    __fault__('MATLAB:psi:negativeX', 'X must not be negative.');
end
% The recurrence moves X to where the asymptotic series is accurate.
total = 0;
while x < 20 + k
    total = total + x ^ -(k + 1);
    x = x + 1;
end
total = total + choose(k == 0, -__unary__('Log', x), x ^ -k / k) + x ^ -(k + 1) / 2;
bernoulli = [1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730];
term = (k + 1) / 2 * x ^ -(k + 2);
for j = 1:6
    total = total + bernoulli(j) * term;
    term = term * (k + 2 * j) * (k + 2 * j + 1) / ((2 * j + 1) * (2 * j + 2) * x * x);
end
y = (2 * mod(k, 2) - 1) * factorial(k) * total;
end
