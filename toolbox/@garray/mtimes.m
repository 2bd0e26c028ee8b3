function r = mtimes(a, b)
%MTIMES  A * B.
left = known_size(a);
right = known_size(b);
if prod(left) == 1 && ~isempty(left) || prod(right) == 1 && ~isempty(right)
    r = elementwise('times', a, b);
    return
end
dims = [];
if ~isempty(left) && ~isempty(right)
    if numel(left) > 2 || numel(right) > 2 || left(2) ~= right(1)
        error('MATLAB:innerdim', 'Incorrect dimensions for matrix multiplication.');
    end
    dims = [left(1), right(2)];
end
nodes = operands({a, b});
r = garray(fauve_engine('call', 'mtimes', dims, nodes{:}));
end
