function x = hex2num(text)
%HEX2NUM  The double whose bits each row of hexadecimal digits spells. Missing digits at the end are zeros.
digits = char(text);
digits(:, end + 1:16) = '0';
digits(digits == ' ') = '0';
bytes = flipud(reshape(uint8(hex2dec(reshape(digits.', 2, []).')), 8, []));
x = reshape(typecast(bytes(:), 'double'), [], 1);
end
