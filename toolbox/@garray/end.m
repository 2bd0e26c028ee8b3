function last = end(g, position, count)
%END  The last subscript in one position.
dims = [size(g), ones(1, count)];
if position < count
    last = dims(position);
else
    last = prod(dims(position:numel(dims)));
end
end
