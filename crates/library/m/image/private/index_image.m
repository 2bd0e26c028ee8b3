function X = index_image(X, count)
%INDEX_IMAGE  Colour numbers from 0, in the smallest class that holds COUNT of them.
X = choose(count <= 256, uint8(X), uint16(X));
end
