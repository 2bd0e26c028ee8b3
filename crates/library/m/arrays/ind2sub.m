function varargout = ind2sub(sizes, index)
%IND2SUB  The subscripts of each linear index in an array of the given size.
n = max(nargout, 1);
rest = double(index) - 1;
for k = coder.unroll(1:n - 1)
    extent = folded_extent(sizes, k, n);
    varargout{k} = mod(rest, extent) + 1;
    rest = floor(rest / extent);
end
varargout{n} = rest + 1;
end
