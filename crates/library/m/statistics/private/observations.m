function X = observations(x, y)
%OBSERVATIONS  A column for each variable: two samples X and Y, a vector, or a matrix as it is.
if nargin > 1
    if numel(x) ~= numel(y)
        __fault__('MATLAB:cov:XYlengthMismatch', 'The two samples must have the same number of elements.');
    end
    X = [as_float(x(:)), as_float(y(:))];
elseif isrow(x) || size(x, 2) == 0
    X = as_float(x(:));
else
    X = as_float(x);
end
end
