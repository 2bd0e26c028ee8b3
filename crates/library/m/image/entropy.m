function e = entropy(I)
%ENTROPY  The entropy, in bits, of the 256-bin histogram of an image.
p = imhist(im2uint8(I(:))) / numel(I);
e = -sum(p .* reallog(p + (p == 0)), 1) / log(2);
end
