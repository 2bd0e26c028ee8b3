function y = bitget(a, position, assumed)
%BITGET  The bit of A at POSITION, where 1 is the lowest.
if nargin > 2
    bits = __cast__(a, assumed);
else
    bits = a;
end
check_bit_position(bits, position);
y = __cast__(bitand(bitshift(bits, 1 - double(position)), 1), class(a));
end
