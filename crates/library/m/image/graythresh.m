function [level, effectiveness] = graythresh(I)
%GRAYTHRESH  The level from 0 to 1 that best splits the histogram of an image, by Otsu's method.
[level, effectiveness] = otsuthresh(imhist(im2uint8(I(:))));
end
