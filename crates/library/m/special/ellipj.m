function [sn, cn, dn] = ellipj(u, m)
%ELLIPJ  The Jacobi elliptic functions of real U, for parameters M from 0 to 1.
[sn, cn, dn] = __map__(@by_means, double(u), double(m));
end

function [sn, cn, dn] = by_means(u, m)
%#preallocated
if m < 0 || m > 1
    __fault__('MATLAB:ellipj:MOutOfRange', 'M must be from 0 to 1.');
elseif m == 1
    [sn, cn, dn] = deal(tanh(u), sech(u), sech(u));
    return;
end
ratios = zeros(1, 12);
[a, b] = deal(1, root(1 - m));
for k = 1:12
    ratios(k) = (a - b) / (a + b);
    [a, b] = deal((a + b) / 2, root(a * b));
end
amplitude = 2 ^ 12 * a * u;
for k = 12:-1:1
    amplitude = (amplitude + __unary__('Asin', ratios(k) * sin(amplitude))) / 2;
end
sn = sin(amplitude);
cn = cos(amplitude);
dn = root(1 - m * sn ^ 2);
end
