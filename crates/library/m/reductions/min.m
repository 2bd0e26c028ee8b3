function varargout = min(x, varargin)
%MIN  The smallest elements.
%   [M, I] = MIN(X, [], DIM) works along DIM (a number, a vector or 'all') and also gives positions.
%   MIN(A, B) compares element by element. NaN is skipped unless 'includenan' is given.
[varargout{1:1 + (nargout > 1)}] = extreme('Min', x, varargin{:});
end
