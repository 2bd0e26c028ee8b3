function x = bin2dec(text)
%BIN2DEC  The number that each row or cell of TEXT spells in binary.
x = base2dec(text, 2);
end
