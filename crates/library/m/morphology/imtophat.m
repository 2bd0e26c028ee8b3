function B = imtophat(A, element)
%IMTOPHAT  An image less its opening.
B = imabsdiff(A, imopen(A, element));
end
