function J = imcomplement(I)
%IMCOMPLEMENT  The negative of an image.
J = __cast__(sum(getrangefromclass(I), 2) - double(I), class(I));
end
