function y = pagenorm(X, varargin)
%PAGENORM  The norm of each matrix X(:, :, k). It takes the options of norm.
y = each_page(@(A, ~) norm(A, varargin{:}), 1, 1, X, 0);
end
