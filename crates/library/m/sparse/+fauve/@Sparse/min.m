function [y, k] = min(A, varargin)
%MIN  The smallest elements of a sparse matrix, or the smaller of two.
if numel(varargin) == 1
    y = sparse_combine(@min, A, varargin{1});
else
    [y, k] = sparse_extreme(@lt, A, varargin{2:end});
end
end
