function [r, p, k] = residue(b, a, direct)
%RESIDUE  [R, P, K] = RESIDUE(B, A) gives the residues, poles and polynomial part of B(s) / A(s).
%   [B, A] = RESIDUE(R, P, K) goes back.
if nargin == 3
    [r, p] = recombined(b(:), a(:), reshape(direct, 1, []));
    return;
end
a = without_leading_zeros(reshape(a, 1, []));
b = without_leading_zeros(reshape(b, 1, [])) / a(1);
a = a / a(1);
k = [];
if numel(b) >= numel(a)
    [k, b] = deconv(b, a);
end
[p, power] = repeated_poles(roots(a));
r = partial_numerators(p, power).' \ prepad(b, numel(p), 0, 2).';
if isreal(a) && isreal(b)
    r = where(imag(p) == 0, real(r) + 0 * r, r);
end
end

function [b, a] = recombined(r, p, k)
[~, power] = repeated_poles(p, 'in order');
a = poly(p);
b = r.' * partial_numerators(p, power);
if ~isempty(k)
    b = conv(k, a) + [zeros(1, numel(k)), b];
end
if isreal(a) && norm(imag(b)) <= 1e3 * eps * norm(b)
    b = real(b);
end
end
