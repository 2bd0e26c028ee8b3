function y = bitcmp(a, assumed)
%BITCMP  Inverts every bit. A second argument names the integer class that a double stands for.
if isinteger(a)
    y = __unary__('Not', a);
    return;
end
if nargin < 2
    assumed = 'uint64';
end
y = double(__unary__('Not', __cast__(a, assumed)));
end
