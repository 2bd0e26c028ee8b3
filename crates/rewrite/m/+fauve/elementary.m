function [exact, shift] = elementary(name, fraction, x, y)
%ELEMENTARY  The integer algorithms of fv_fixed.h, for int64 scalars. The result is exact / 2^shift.
shift = 30 - fraction;
switch name
    case 'div'
        twice = abs(x) * power2(fraction + 1);
        rest = mod(twice, max(abs(y), 1));
        exact = ((twice - rest) / max(abs(y), 1) * 2 + int64(rest ~= 0)) * sign(x) * sign(y);
        shift = 2;
    case 'sqrt'
        square = max(x, 0) * power2(fraction);
        root = int64(floor(sqrt(double(square))));
        root = root + int64((root + 1) * (root + 1) <= square) - int64(root * root > square);
        rest = square - root * root;
        exact = root * 4 + int64(rest > 0) + 2 * int64(rest > root);
        shift = 2;
    case {'sin', 'cos'}
        phase = down(x * int64(683565276), fraction) + int64(strcmp(name, 'cos')) * power2(30);
        u = mod(phase + power2(30), power2(32)) - power2(30);
        if u > power2(30)
            u = power2(31) - u;
        end
        exact = down(horner([61, -3864, 172272, -5026995, 85569306, -693598668, 1686629713], down(u * u, 30)) * u, 30);
    case 'exp'
        exponent = down(x * int64(1549082005), fraction);
        exact = horner([8, 109, 1419, 16377, 165394, 1431680, 10327387, 59597083, 257941248, 744261118, 2^30], ...
            mod(exponent, power2(30)));
        shift = shift - min(max(double(down(exponent, 30)), -64), 64);
    case 'log'
        [~, bits] = log2(double(max(x, 1)));
        x = max(x, 1) * power2(32 - bits);
        exact = 2 * odd_series(x - power2(31), x + power2(31), 1) + int64(bits - 1 - fraction) * int64(744261118);
    case 'atan2'
        exact = angle_of(x, y);
end
end

function angle = angle_of(y, x)
eighth = int64(843314857);
small = min(abs(y), abs(x));
large = max(abs(y), abs(x));
if small * 128 <= large * 53
    angle = odd_series(small, max(large, 1), -1);
else
    angle = eighth + odd_series(small - large, small + large, -1);
end
if abs(y) > abs(x)
    angle = 2 * eighth - angle;
end
if x < 0
    angle = 4 * eighth - angle;
end
if y < 0
    angle = -angle;
end
end

function y = odd_series(above, below, direction)
scaled = abs(above) * power2(30);
z = sign(above) * ((scaled - mod(scaled, below)) / below);
y = down(horner(round(2^30 ./ (21:-2:1)), int64(direction) * down(z * z, 30)) * z, 30);
end

function total = horner(coefficients, x)
total = int64(coefficients(1));
for k = 2:numel(coefficients)
    total = int64(coefficients(k)) + down(total * x, 30);
end
end

function y = down(x, bits)
y = (x - mod(x, power2(bits))) / power2(bits);
end

function y = power2(bits)
y = int64(2^bits);
end
