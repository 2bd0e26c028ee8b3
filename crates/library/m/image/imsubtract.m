function Z = imsubtract(X, Y)
%IMSUBTRACT  The difference of two images, or of one and a number, in the class of X.
Z = imlincomb(1, X, -1, Y);
end
