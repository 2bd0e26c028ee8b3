function y = norm(x, p)
%NORM  The P-norm of a vector, or the 1-, 2- or Inf-norm of a matrix; 2 by default. 'fro' is the Frobenius norm.
if nargin < 2
    p = 2;
end
if ~isfloat(x)
    __fault__('MATLAB:norm:inputType', 'The argument must be single or double.');
end
if ischar(p) && is_option(p, 'fro')
    y = lane_norm(x(:), 2);
    return;
end
if ischar(p)
    if ~is_option(p, 'inf')
        __fault__('MATLAB:norm:unknownNorm', 'The norm must be a number, ''fro'' or ''inf''.');
    end
    p = Inf;
end
if isvector(x) || isempty(x)
    y = lane_norm(x(:), p);
elseif p == 1
    y = lane_norm(sum(abs(as_matrix(x)), 1).', Inf);
elseif p == Inf
    y = lane_norm(sum(abs(as_matrix(x)), 2), Inf);
elseif p == 2
    y = lane_norm(singular_values(as_matrix(x), false), Inf);
else
    __fault__('MATLAB:norm:unknownNorm', 'The norm of a matrix must be 1, 2, Inf or ''fro''.');
end
end
