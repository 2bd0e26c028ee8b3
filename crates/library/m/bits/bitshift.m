function y = bitshift(a, k, assumed)
%BITSHIFT  Shifts the bits of A left by K places, or right if K is negative. Bits fall off the ends.
%   A third argument names the integer class that a double stands for.
if nargin > 2 && isfloat(a)
    y = double(__binary__('Shift', __cast__(a, assumed), double(k)));
else
    y = __binary__('Shift', a, double(k));
end
end
