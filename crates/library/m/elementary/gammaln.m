function y = gammaln(x)
%GAMMALN  log(gamma(X)) for X >= 0, without overflow.
if any(x(:) < 0)
    __fault__('MATLAB:gammaln:negativeVal', 'The argument must not be negative.');
end
y = __unary__('LogGamma', x);
end
