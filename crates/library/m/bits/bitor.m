function y = bitor(a, b, assumed)
%BITOR  The bits that are set in A or B.
%   A third argument names the integer class that doubles stand for.
if nargin > 2 && isfloat(a) && isfloat(b)
    y = double(__binary__('Or', __cast__(a, assumed), __cast__(b, assumed)));
else
    y = __binary__('Or', a, b);
end
end
