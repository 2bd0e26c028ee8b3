function [r, p, k] = residuez(b, a)
%RESIDUEZ  The residues, poles and direct terms of B / A, as a sum of R ./ (1 - P / z) and powers of 1 / z.
[b, a] = deal(reshape(b, 1, []) / a(1), reshape(a, 1, []) / a(1));
k = [];
if numel(b) >= numel(a)
    [k, b] = deconv(fliplr(b), fliplr(a));
    [k, b] = deal(fliplr(k), fliplr(b));
end
[p, power] = repeated_poles(roots(a));
N = partial_numerators(p, power);
for row = 1:numel(p)
    N(row, :) = circshift(N(row, :), 1 - power(row), 2);
end
r = N.' \ postpad(b, numel(p), 0, 2).';
end
