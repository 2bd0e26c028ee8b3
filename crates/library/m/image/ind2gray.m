function I = ind2gray(X, map)
%IND2GRAY  The luminance of an indexed image, in its class.
I = from_unit(rgb2gray(ind2rgb(X, map)), class(X));
end
