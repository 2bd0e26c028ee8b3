function tf = isnan(x)
%ISNAN  Which elements are not a number.
if __iscomplex__(x)
    tf = __unary__('IsNan', real(x)) | __unary__('IsNan', imag(x));
else
    tf = __unary__('IsNan', x);
end
end
