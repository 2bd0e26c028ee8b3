function tf = isinf(x)
%ISINF  Which elements are infinite.
if __iscomplex__(x)
    tf = __unary__('IsInf', real(x)) | __unary__('IsInf', imag(x));
else
    tf = __unary__('IsInf', x);
end
end
