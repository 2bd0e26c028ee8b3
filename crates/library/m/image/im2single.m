function y = im2single(x)
%IM2SINGLE  An image as singles; the range of an integer class is mapped onto 0 to 1.
y = single(im2double(x));
end
