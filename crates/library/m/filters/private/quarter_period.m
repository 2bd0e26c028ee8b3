function K = quarter_period(complement)
%QUARTER_PERIOD  The complete elliptic integral K of the modulus whose COMPLEMENT, sqrt(1 - k ^ 2), is given.
[a, b] = deal(1, complement);
for step = 1:12
    [a, b] = deal((a + b) / 2, root(a * b));
end
K = pi / (2 * a);
end
