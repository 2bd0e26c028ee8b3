function y = realsqrt(x)
%REALSQRT  The square root of numbers that must not be negative.
if any(x(:) < 0)
    __fault__('MATLAB:realsqrt:complexResult', 'The square root of a negative number is not real.');
end
y = root(x);
end
