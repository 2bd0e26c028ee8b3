function tf = isfinite(x)
%ISFINITE  Which elements are neither infinite nor NaN.
if __iscomplex__(x)
    tf = __unary__('IsFinite', real(x)) & __unary__('IsFinite', imag(x));
else
    tf = __unary__('IsFinite', x);
end
end
