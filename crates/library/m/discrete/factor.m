function f = factor(n)
%FACTOR  A row of the prime factors of N, in ascending order.
if ~isscalar(n) || n < 0 || n ~= fix(n)
    __fault__('MATLAB:factor:InputNotPosInt', 'N must be a whole number that is not negative.');
end
rest = n(1);
f = least_factor(rest, 2);
while f(end) < rest
    rest = rest / f(end);
    f(1, end + 1) = least_factor(rest, double(f(end)));
end
end
