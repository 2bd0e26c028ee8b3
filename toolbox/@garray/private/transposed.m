function r = transposed(name, g)
%TRANSPOSED  Records G' or G.'.
dims = known_size(g);
if numel(dims) > 2
    error('MATLAB:transpose:NDArray', 'Transpose on ND array is not defined. Use PERMUTE instead.');
end
r = garray(fauve_engine('call', name, fliplr(dims), g.node));
end
