function [m, n, varargout] = size(S, varargin)
%SIZE  The extents of a sparse matrix. The commonest forms come first, as they cost the compiler least.
if nargin == 1 && nargout == 2
    [m, n, ~] = size(S.shape);
elseif nargin == 2 && nargout < 2 && surely(isscalar(varargin{1}) && varargin{1} <= 2)
    m = size(S.shape, varargin{1});
else
    [m, n, ~] = size(S.shape);
    extents = cell(1, max(nargout, 1));
    [extents{:}] = size(reshape(1:m * n, m, n), varargin{:});
    [m, n, varargout] = deal(extents{1}, extents{min(2, end)}, extents(3:end));
end
end
