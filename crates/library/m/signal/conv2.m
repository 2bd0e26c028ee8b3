function y = conv2(varargin)
%CONV2  The convolution of two matrices. CONV2(U, V, A) uses U down the columns and V along the rows.
%   A last argument picks the 'full' result (the default), the centre of the 'same' size as A, or the 'valid' part.
shape = 'full';
operands = varargin;
if ischar(varargin{end})
    shape = varargin{end};
    operands = varargin(1:end - 1);
end
if numel(operands) == 3
    y = convolved(convolved(operands{3}, operands{1}(:), shape), operands{2}(:).', shape);
else
    y = convolved(as_matrix(operands{1}), as_matrix(operands{2}), shape);
end
end
