function y = scalar_value(f, x)
%SCALAR_VALUE  F(X), which must be a real scalar.
y = f(x);
if ~isscalar(y) || ~isreal(y)
    __fault__('MATLAB:optimfun:NonScalarObj', 'The function must give a real scalar.');
end
y = double(real(y(1)));
end
