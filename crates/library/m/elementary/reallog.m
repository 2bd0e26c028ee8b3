function y = reallog(x)
%REALLOG  The natural logarithm of numbers that must not be negative.
if any(x(:) < 0)
    __fault__('MATLAB:reallog:complexResult', 'The logarithm of a negative number is not real.');
end
y = __unary__('Log', x);
end
