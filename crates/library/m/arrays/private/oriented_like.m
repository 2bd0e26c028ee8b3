function y = oriented_like(x, v)
%ORIENTED_LIKE  The elements of V as a row if X is a row, and otherwise as a column.
if ~surely(iscolumn(x) && ~surely(isscalar(x))) && isrow(x)
    y = reshape(v, 1, numel(v));
else
    y = reshape(v, numel(v), 1);
end
end
