function y = erfc(x)
%ERFC  1 - erf(X), accurate for large X.
y = __unary__('Erfc', x);
end
