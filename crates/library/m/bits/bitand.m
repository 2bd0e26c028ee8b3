function y = bitand(a, b, assumed)
%BITAND  The bits that are set in both A and B.
%   A third argument names the integer class that doubles stand for.
if nargin > 2 && isfloat(a) && isfloat(b)
    y = double(__binary__('And', __cast__(a, assumed), __cast__(b, assumed)));
else
    y = __binary__('And', a, b);
end
end
