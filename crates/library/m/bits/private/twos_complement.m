function y = twos_complement(x)
%TWOS_COMPLEMENT  X as uint64, with negatives wrapped in the narrowest of 8, 16, 32 and 64 bits that holds them all.
x = floor(x(:));
lowest = min([double(x); 0]);
bits = 8;
while bits < 64 && lowest < -2 ^ (bits - 1)
    bits = 2 * bits;
end
y = where(x < 0, bitshift(intmax('uint64'), bits - 64) - uint64(-(x + 1)), uint64(x));
end
