function y = swapbytes(x)
%SWAPBYTES  Reverses the order of the bytes of each element.
bytes = reshape(typecast(x(:), 'uint8'), bit_width(x) / 8, numel(x));
bytes = flipud(bytes);
y = reshape(typecast(bytes(:), class(x)), size(x));
end
