function c = num2cell(x, dims)
%NUM2CELL  A cell for each element of X. NUM2CELL(X, DIMS) keeps the dimensions DIMS whole in each cell.
%#keeps-strings
if nargin < 2
    c = each_element(@(element) element, false, x, 'UniformOutput', false);
    return;
end
lengths = {};
for k = coder.unroll(1:__rank__(x))
    if any(dims == k)
        lengths{k} = size(x, k);
    else
        lengths{k} = ones(1, size(x, k));
    end
end
c = mat2cell(x, lengths{:});
end
