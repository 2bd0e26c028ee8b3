function x = gamma_draw(a)
%GAMMA_DRAW  One random number from the gamma distribution of shape A, by the method of Marsaglia and Tsang.
coder.inline('never');
if ~(a > 0 && a < Inf)
    x = choose(a >= 0, a, NaN);
    return;
end
d = a + (a < 1) - 1 / 3;
while true
    z = randn;
    v = (1 + z / root(9 * d)) ^ 3;
    if v > 0 && reallog(rand) < z ^ 2 / 2 + d * (1 - v + reallog(v))
        break;
    end
end
x = d * v;
if a < 1
    x = x * rand ^ (1 / a);
end
end
