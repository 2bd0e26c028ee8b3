function limits = stretchlim(I, tolerance)
%STRETCHLIM  For each plane, a column of the levels below and above which a TOLERANCE (0.01) of the pixels lie.
%#preallocated
if nargin < 2
    tolerance = 0.01;
end
n = choose(isa(I, 'uint8'), 256, 65536);
limits = repmat([0; 1], 1, size(I, 3));
for plane = 1:size(I, 3)
    share = cumsum(imhist(I(:, :, plane), n), 1) / (size(I, 1) * size(I, 2));
    found = [nnz(share <= tolerance(1)); nnz(share < choose(isscalar(tolerance), 1 - tolerance(1), tolerance(end)))];
    if found(1) < found(2)
        limits(:, plane) = found / (n - 1);
    end
end
end
