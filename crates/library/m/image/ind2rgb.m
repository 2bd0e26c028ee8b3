function [r, g, b] = ind2rgb(X, map)
%IND2RGB  The colours of an indexed image, in one M-by-N-by-3 array or in three. Integers count from 0.
r = reshape(map(colour_numbers(X, size(map, 1)), :), size(X, 1), size(X, 2), 3);
if nargout > 1
    [r, g, b] = colour_planes(r);
end
end
