function J = bwconvhull(BW)
%BWCONVHULL  The convex hull of all the pixels that are set.
J = false(size(BW));
for region = regionprops(double(BW ~= 0), 'ConvexImage', 'SubarrayIdx').'
    J(region.SubarrayIdx{1}, region.SubarrayIdx{2}) = region.ConvexImage;
end
end
