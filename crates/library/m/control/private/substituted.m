function [n, d] = substituted(numerator, denominator, above, below)
%SUBSTITUTED  A ratio of polynomials of one length, with ABOVE / BELOW, both linear, in place of its variable.
[n, d, power] = deal(numerator(1), denominator(1), 1);
for k = 2:numel(denominator)
    power = conv2(power, below);
    [n, d] = deal(conv2(n, above) + numerator(k) * power, conv2(d, above) + denominator(k) * power);
end
end
