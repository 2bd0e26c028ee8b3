function y = bsxfun(f, a, b)
%BSXFUN  Applies the element-wise function F to A and B, expanded to a common size.
if surely(same_size(a, b))
    y = f(a, b);
else
    y = __map__(f, a, b);
end
end
