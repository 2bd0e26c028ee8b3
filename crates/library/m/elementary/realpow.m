function y = realpow(x, p)
%REALPOW  X .^ P for real numbers whose power must be real.
y = __map__(@real_power, x, p);
end

function y = real_power(x, p)
if x < 0 && p ~= fix(p)
    __fault__('MATLAB:realpow:complexResult', 'A fractional power of a negative number is not real.');
end
y = abs(x) ^ p * choose(x < 0 && mod(p, 2) == 1, -1, 1);
end
