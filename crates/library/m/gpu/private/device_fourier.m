function x = device_fourier(x, before, n, after)
%DEVICE_FOURIER  The Fourier transform along the middle dimension of complex X, seen as BEFORE by N by AFTER.
x = reshape(x, before, n, after);
if __service__('device_has_fourier', 'write', {'logical'}, before, n, after)
    x = __device__('fourier', x, before, n, after);
    return;
end
turns = 2 * (0:n - 1)' / n;
roots = __cast__(complex(cospi(turns), -sinpi(turns)), class(x));
% Stockham's passes: each makes transforms of RADIX times the length from those so far, and leaves them in order.
done = 1;
while done < n
    radix = choose(mod(n / done, 8) == 0, 8, least_factor(n / done, 2));
    x = __generate__(@(i, k, p) butterfly(x, roots, done, radix, i, k - 1, p), before, n, after);
    done = done * radix;
end
end

function total = butterfly(x, roots, done, radix, i, k, p)
%#unchecked
n = numel(roots);
length = done * radix;
source = floor(k / length) * done + mod(k, done) + 1;
step = mod(k, length) * (n / length);
total = x(i, source, p);
turned = 0;
for term = 1:radix - 1
    turned = turned + step - choose(turned + step >= n, n, 0);
    total = total + x(i, source + term * (n / radix), p) * roots(turned + 1);
end
total = complex(total);
end
