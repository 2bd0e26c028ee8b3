function y = im2double(x)
%IM2DOUBLE  An image as doubles; the range of an integer class is mapped onto 0 to 1.
y = double(x);
if isinteger(x)
    low = double(intmin(class(x)));
    y = (y - low) / (double(intmax(class(x))) - low);
end
end
