function B = imopen(A, element)
%IMOPEN  Erodes and then dilates.
B = imdilate(imerode(A, element), element);
end
