function y = cbrt(x)
%CBRT  The real cube root (Octave).
y = __unary__('Cbrt', x);
end
