function x = as_intensity(x)
%AS_INTENSITY  An image as floating-point numbers from 0 to 1; single if it is single.
if ~isfloat(x)
    x = im2double(x);
end
end
