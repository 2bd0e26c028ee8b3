function J = entropyfilt(I, varargin)
%ENTROPYFILT  The entropy of the pixels under a neighbourhood (9 by 9) around each.
around_pixel = neighbourhood_columns(im2uint8(I), argument(1, true(9), varargin{:}), 'symmetric');
J = __generate__(@(i, j) entropy(around_pixel(i, j)), size(I, 1), size(I, 2));
end
