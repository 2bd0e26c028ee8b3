function y = each_part(operation, x)
%EACH_PART  A rounding operation on the real and the imaginary part of X.
if __iscomplex__(x)
    y = from_parts(__unary__(operation, real(x)), __unary__(operation, imag(x)));
else
    y = __unary__(operation, as_number(x));
end
end
