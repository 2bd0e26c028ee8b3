function varargout = max(x, varargin)
%MAX  The largest elements.
%   [M, I] = MAX(X, [], DIM) works along DIM (a number, a vector or 'all') and also gives positions.
%   MAX(A, B) compares element by element. NaN is skipped unless 'includenan' is given.
[varargout{1:1 + (nargout > 1)}] = extreme('Max', x, varargin{:});
end
