function range = getrangefromclass(I)
%GETRANGEFROMCLASS  The values of black and white in images of the class of I.
range = double(from_unit([0, 1], class(I)));
end
