function X = fourier_columns(X, n)
%FOURIER_COLUMNS  Transforms complex sequences of length N. Each column of X holds one, or several interleaved.
%#unchecked
coder.inline('never');
if n <= 1 || isempty(X)
    return;
end
rest = n;
for p = 2:min(n, 61)
    while mod(rest, p) == 0
        rest = rest / p;
    end
end
if rest == 1
    roots = unit_roots((0:n - 1)', n, class(X));
    for j = 1:size(X, 2)
        X(:, j) = stockham(X(:, j), roots);
    end
else
    X = bluestein(X, n);
end
end

function w = unit_roots(k, n, name)
w = __cast__(complex(cospi(2 * k / n), -sinpi(2 * k / n)), name);
end

function X = bluestein(X, n)
%#unchecked
% A length with a large prime factor becomes a convolution with a chirp, of a length that is a power of two.
m = 2 ^ nextpow2(2 * n - 1);
roots = unit_roots((0:m - 1)', m, class(X));
count = size(X, 1) / n;
chirp = unit_roots(mod((0:n - 1)' .^ 2, 2 * n), 2 * n, class(X));
kernel = stockham(conj([chirp; zeros(m - 2 * n + 1, 1); chirp(n:-1:2)]), roots) / m;
for j = 1:size(X, 2)
    for first = 1:count
        spectrum = stockham([X(first:count:end, j) .* chirp; zeros(m - n, 1)], roots) .* kernel;
        product = stockham(conj(spectrum), roots);
        X(first:count:end, j) = conj(product(1:n)) .* chirp;
    end
end
end

function x = stockham(x, roots)
%#unchecked
% Each pass splits every sequence into RADIX interleaved shorter ones, so that no reordering is left to do.
coder.inline('never');
n = numel(roots);
stride = numel(x) / n;
y = x;
while n > 1
    radix = 4;
    if mod(n, 4) ~= 0
        radix = least_factor(n, 2);
    end
    if radix == 4
        y = radix_four(y, x, roots, n / 4, stride);
    else
        y = any_radix(y, x, roots, n / radix, stride, radix);
    end
    [x, y] = deal(y, x);
    n = n / radix;
    stride = stride * radix;
end
end

function y = radix_four(y, x, roots, m, stride)
%#unchecked
step = numel(roots) / (4 * m);
quarter = m * stride;
for j = 0:m - 1
    w1 = roots(j * step + 1);
    w2 = roots(2 * j * step + 1);
    w3 = roots(3 * j * step + 1);
    from = j * stride;
    to = 4 * from;
    for q = 1:stride
        a = x(from + q);
        b = x(from + quarter + q);
        c = x(from + 2 * quarter + q);
        d = x(from + 3 * quarter + q);
        turned = complex(imag(b - d), real(d - b));
        y(to + q) = (a + c) + (b + d);
        y(to + stride + q) = (a - c + turned) * w1;
        y(to + 2 * stride + q) = ((a + c) - (b + d)) * w2;
        y(to + 3 * stride + q) = (a - c - turned) * w3;
    end
end
end

function y = any_radix(y, x, roots, m, stride, radix)
%#unchecked
step = numel(roots) / (radix * m);
for j = 0:m - 1
    for k = 0:radix - 1
        to = (radix * j + k) * stride;
        for q = 1:stride
            y(to + q) = x(j * stride + q);
        end
        for r = 1:radix - 1
            w = roots(mod(r * k, radix) * m * step + 1);
            from = (j + r * m) * stride;
            for q = 1:stride
                y(to + q) = y(to + q) + x(from + q) * w;
            end
        end
        w = roots(j * k * step + 1);
        for q = 1:stride
            y(to + q) = y(to + q) * w;
        end
    end
end
end
