function y = sign(x)
%SIGN  -1, 0 or 1 by the sign of each element; X ./ abs(X) for complex X.
if __iscomplex__(x)
    y = x ./ (abs(x) + (x == 0));
else
    y = __unary__('Sign', x);
end
end
