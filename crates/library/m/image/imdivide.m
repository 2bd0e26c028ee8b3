function Z = imdivide(X, Y)
%IMDIVIDE  The quotient of two images, or of one and a number, in the class of X.
Z = __cast__(double(X) ./ double(Y), class(as_number(X)));
end
