function y = applied(A, x, varargin)
%APPLIED  A * X for a column X, where A is a matrix or a function that multiplies by one.
if isa(A, 'function_handle')
    y = A(x, varargin{:});
elseif has_option('transp', varargin{:})
    y = (x' * A)';
else
    y = A * x;
end
y = full(y(:));
end
