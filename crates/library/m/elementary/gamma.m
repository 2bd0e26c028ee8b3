function y = gamma(x)
%GAMMA  The gamma function.
y = __unary__('Gamma', x);
end
