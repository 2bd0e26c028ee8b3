function last = end(S, position, count)
%END  The last subscript of a sparse matrix.
if count == 1
    last = numel(S);
else
    last = size(S, position);
end
end
