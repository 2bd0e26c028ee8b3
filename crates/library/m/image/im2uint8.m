function y = im2uint8(x)
%IM2UINT8  An image as uint8; 0 to 1, or the range of an integer class, is mapped onto 0 to 255.
y = from_unit(im2double(x), 'uint8');
end
