function y = bitset(a, position, value)
%BITSET  A with the bit at POSITION set to VALUE, by default 1.
if nargin < 3
    value = 1;
end
check_bit_position(a, position);
bit = bitshift(__cast__(1, class(a)), double(position) - 1);
y = bitxor(bitor(a, bit), bit .* (value == 0));
end
