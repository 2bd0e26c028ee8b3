function y = im2uint16(x)
%IM2UINT16  An image as uint16; 0 to 1, or the range of an integer class, is mapped onto 0 to 65535.
y = from_unit(im2double(x), 'uint16');
end
