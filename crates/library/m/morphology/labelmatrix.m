function L = labelmatrix(components)
%LABELMATRIX  The labels of the objects of bwconncomp, in the smallest unsigned class that holds them.
L = zeros(components.ImageSize);
for k = 1:components.NumObjects
    L(components.PixelIdxList{k}) = k;
end
L = choose(components.NumObjects < 256, uint8(L), choose(components.NumObjects < 65536, uint16(L), uint32(L)));
end
