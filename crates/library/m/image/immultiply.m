function Z = immultiply(X, Y)
%IMMULTIPLY  The product of two images, or of one and a number, in the class of the first that is not binary.
Z = __cast__(double(X) .* double(Y), choose(islogical(X), class(Y), class(X)));
end
