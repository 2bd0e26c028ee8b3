function count = numel(g, varargin)
%NUMEL  The number of elements of a GPU array.
if nargin > 1
    % The interpreter asks how many values indexing gives.
    count = 1;
else
    count = prod(size(g));
end
end
