function C = blkdiag(varargin)
%BLKDIAG  A sparse matrix with these blocks along its diagonal.
C = sparse(0, 0);
for k = 1:numel(varargin)
    B = varargin{k};
    C = [C, sparse(size(C, 1), size(B, 2)); sparse(size(B, 1), size(C, 2)), B];
end
end
