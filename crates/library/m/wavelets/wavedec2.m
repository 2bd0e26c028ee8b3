function [c, sizes] = wavedec2(X, levels, varargin)
%WAVEDEC2  So many LEVELS of dwt2 in a row, as wavedec orders them, and a row with the size of each level and of X.
[A, c, sizes] = deal(as_float(X), zeros(1, 0), size(X));
for level = 1:levels
    [A, H, V, D] = dwt2(A, varargin{:});
    [c, sizes] = deal([H(:).', V(:).', D(:).', c], [size(A); sizes]);
end
[c, sizes] = deal([A(:).', c], [size(A); sizes]);
end
