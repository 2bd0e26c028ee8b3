function y = bitxor(a, b, assumed)
%BITXOR  The bits that are set in exactly one of A and B.
%   A third argument names the integer class that doubles stand for.
if nargin > 2 && isfloat(a) && isfloat(b)
    y = double(__binary__('Xor', __cast__(a, assumed), __cast__(b, assumed)));
else
    y = __binary__('Xor', a, b);
end
end
