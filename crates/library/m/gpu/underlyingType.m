function name = underlyingType(x)
%UNDERLYINGTYPE  The class of the elements of X, which is also what class gives for a GPU array.
name = class(x);
end
