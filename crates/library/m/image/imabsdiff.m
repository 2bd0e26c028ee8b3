function Z = imabsdiff(X, Y)
%IMABSDIFF  The absolute difference of two images, in their class.
Z = __cast__(abs(double(X) - double(Y)), class(X));
end
