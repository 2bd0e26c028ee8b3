function c = cross(a, b, dim)
%CROSS  The vector product of two vectors of three elements, or of such vectors along DIM of two arrays.
if nargin < 3 && numel(a) == 3 && numel(b) == 3
    c = [a(2) * b(3) - a(3) * b(2); a(3) * b(1) - a(1) * b(3); a(1) * b(2) - a(2) * b(1)];
    if iscolumn(a)
        c = reshape(c, size(b));
    else
        c = reshape(c, size(a));
    end
    return;
end
if nargin < 3
    dim = 1;
    for k = coder.unroll(__rank__(a):-1:1)
        dim = choose(size(a, k) == 3, k, dim);
    end
end
if ~same_size(a, b) || size(a, dim) ~= 3
    __fault__('MATLAB:cross:InvalidDimAorB', 'The arrays must have the same size, with an extent of 3.');
end
c = take(a, [2, 3, 1], dim) .* take(b, [3, 1, 2], dim) - take(a, [3, 1, 2], dim) .* take(b, [2, 3, 1], dim);
c = reshape(c, size(a));
end
