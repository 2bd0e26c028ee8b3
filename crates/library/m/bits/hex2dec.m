function x = hex2dec(text)
%HEX2DEC  The number that each row or cell of TEXT spells in hexadecimal.
x = base2dec(text, 16);
end
