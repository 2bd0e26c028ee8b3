function y = conv(a, b, shape)
%CONV  The convolution of two vectors, or the product of two polynomials. SHAPE is 'full', 'same' or 'valid'.
if nargin < 3
    shape = 'full';
end
if ~isvector(a) || ~isvector(b)
    __fault__('MATLAB:conv:AorBNotVector', 'A and B must be vectors.');
end
y = convolved(a(:), b(:), shape);
if strcmp(shape, 'full') && ~(surely(isrow(a) && isrow(b)) || surely(iscolumn(a) && iscolumn(b))) && ...
    numel(a) <= numel(b)
    y = oriented_like(b, y);
else
    y = oriented_like(a, y);
end
end
