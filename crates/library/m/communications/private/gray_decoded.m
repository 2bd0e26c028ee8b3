function k = gray_decoded(code)
%GRAY_DECODED  The numbers whose Gray codes are given.
k = code;
for shift = [1, 2, 4, 8, 16]
    k = bitxor(k, bitshift(k, -shift));
end
end
