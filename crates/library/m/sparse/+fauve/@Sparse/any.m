function tf = any(S, varargin)
%ANY  Whether a sparse matrix has an entry along a dimension.
tf = sum(S ~= 0, varargin{:}) > 0;
end
