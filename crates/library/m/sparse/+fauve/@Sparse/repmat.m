function R = repmat(S, varargin)
%REPMAT  Copies of a sparse matrix side by side.
R = kron(true(varargin{:}), S);
if islogical(S)
    R = logical(R);
end
end
