function [y, order] = bitrevorder(x)
%BITREVORDER  A vector, or the rows of a matrix, in the order of their positions with the bits reversed.
dim = __dim__(x);
order = 1;
while numel(order) < size(x, dim)
    order = [2 * order - 1; 2 * order];
end
if numel(order) ~= size(x, dim)
    __fault__('signal:digitrevorder:InvalidDimensions', 'The length must be a power of two.');
end
y = take(x, order, dim);
order = oriented_like(x, order);
end
