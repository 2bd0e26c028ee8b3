function A = compan(p)
%COMPAN  The companion matrix of a polynomial, whose eigenvalues are the roots.
if ~isvector(p)
    __fault__('MATLAB:compan:NeedVectorInput', 'The argument must be a vector.');
end
p = reshape(p, 1, []);
n = numel(p) - 1;
A = [repmat(-p(2:end) / p(1), min(n, 1), 1); eye(n - 1, n)];
end
