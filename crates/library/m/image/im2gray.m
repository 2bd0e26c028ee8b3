function y = im2gray(x)
%IM2GRAY  rgb2gray of a colour image; a grey one stays as it is.
if size(x, 3) == 3
    y = rgb2gray(x);
else
    y = as_matrix(x);
end
end
