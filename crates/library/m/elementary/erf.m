function y = erf(x)
%ERF  The error function.
y = __unary__('Erf', x);
end
