function [R, failed] = cholupdate(R, x, sign)
%CHOLUPDATE  The Cholesky factor of R' * R + X * X', or with '-' of R' * R - X * X'.
%   If that is not positive definite, a second result is 1 and R is unchanged.
require_square(R);
if numel(x) ~= size(R, 1)
    __fault__('MATLAB:cholupdate:inputSizeMismatch', 'X must have an element for each row of R.');
end
R = triu(as_float(R));
[S, failed] = updated(R, x(:)', 1 - 2 * (nargin > 2 && strcmp(sign, '-')));
if ~failed
    R = S;
elseif nargout < 2
    __fault__('MATLAB:cholupdate:downdatedMatrixNotPosDef', 'The downdated matrix must be positive definite.');
end
end

function [R, failed] = updated(R, x, sign)
%#unchecked
failed = 0;
for k = 1:numel(x)
    [pivot, added] = deal(R(k, k), x(k));
    square = abs_squared(pivot) + sign * abs_squared(added);
    if sign < 0 && ~(square > 0)
        failed = 1;
        return;
    end
    for j = k:numel(x) * (square > 0)
        held = R(k, j);
        R(k, j) = (conj(pivot) * held + sign * conj(added) * x(j)) / root(square);
        x(j) = (pivot * x(j) - added * held) / root(square);
    end
    R(k, k) = root(square);
end
end
