function X = lsqminnorm(A, B, varargin)
%LSQMINNORM  The least-squares solution of A * X = B that has the least norm. Takes the tolerance of pinv.
X = pinv(A, varargin{:}) * B;
end
