function y = lean_fourier(x)
%LEAN_FOURIER  The transform of a complex column with no table, and no number of a wider class.
%   A length that is no power of two takes quadratic time.
%#unchecked
n = int32(numel(x));
turn = __cast__(-2 * pi, class(x));
if bitand(n, n - 1) ~= 0
    y = by_definition(x, n, turn);
    return;
end
y = bit_reversed(x, n);
half = int32(1);
while half < n
    for k = 1:half
        w = unit_root(k - 1, half + half, turn);
        at = k;
        while at <= n
            turned = w * y(at + half);
            y(at + half) = y(at) - turned;
            y(at) = y(at) + turned;
            at = at + half + half;
        end
    end
    half = half + half;
end
end

function w = unit_root(k, n, turn)
angle = turn * __cast__(k, class(turn)) / __cast__(n, class(turn));
w = complex(cos(angle), sin(angle));
end

function y = bit_reversed(x, n)
%#unchecked
y = x;
reversed = int32(0);
for k = 1:numel(x)
    y(reversed + 1) = x(k);
    bit = bitshift(n, -1);
    while bitand(reversed, bit) ~= 0
        reversed = reversed - bit;
        bit = bitshift(bit, -1);
    end
    reversed = reversed + bit;
end
end

function y = by_definition(x, n, turn)
%#unchecked
y = x;
for k = 1:numel(x)
    total = x(1);
    phase = int32(0);
    for j = 2:numel(x)
        phase = mod(phase + int32(k - 1), n);
        total = total + x(j) * unit_root(phase, n, turn);
    end
    y(k) = total;
end
end
