function tf = all(S, varargin)
%ALL  Whether a sparse matrix has no zero along a dimension.
[~, ~, ~, ~, count] = sparse_lanes(S, varargin{:});
tf = sum(S ~= 0, varargin{:}) == count;
end
