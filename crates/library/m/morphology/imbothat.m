function B = imbothat(A, element)
%IMBOTHAT  The closing of an image less the image.
B = imabsdiff(imclose(A, element), A);
end
