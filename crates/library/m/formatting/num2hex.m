function text = num2hex(x)
%NUM2HEX  The bits of each double or single as a row of hexadecimal digits.
width = choose(isa(x, 'single'), 4, 8);
bytes = flipud(reshape(typecast(x(:), 'uint8'), width, []));
text = reshape(sprintf('%02x', bytes), 2 * width, []).';
end
