function x = inverse_erf(y, complement)
%INVERSE_ERF  The X with erf(X) = Y. COMPLEMENT is 1 - Y, which is the more accurate in the tail.
if ~(complement > 0 && complement < 2)
    x = choose(complement == 0, Inf, choose(complement == 2, -Inf, NaN));
    return;
end
tail = min(complement, 2 - complement);
t = root(-2 * __unary__('Log', tail / 2));
% A rough rational guess, then Halley's steps.
x = (t - (2.30753 + 0.27061 * t) / (1 + t * (0.99229 + 0.04481 * t))) / sqrt(2);
for step = 1:4
    miss = choose(tail < 0.5, tail - erfc(x), erf(x) - abs(y));
    x = x - miss / (2 / sqrt(pi) * exp(-x * x) + x * miss);
end
x = sign(y) * x;
end
