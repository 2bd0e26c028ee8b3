function y = abs_squared(x)
%ABS_SQUARED  abs(X) .^ 2, without the square root.
if __iscomplex__(x)
    y = real(x) .* real(x) + imag(x) .* imag(x);
else
    y = x .* x;
end
end
