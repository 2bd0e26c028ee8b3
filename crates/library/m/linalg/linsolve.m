function [X, measure] = linsolve(A, B, options)
%LINSOLVE  A \ B. Of the fields of OPTIONS, LT, UT and UHESS use a part of A, and TRANSA solves with A'.
%   A second result is rcond(A), or the rank if A is not square. There is no warning then.
if nargin > 2
    if is_set(options, 'LT')
        A = tril(A);
    end
    if is_set(options, 'UT') || is_set(options, 'UHESS')
        A = triu(A, -is_set(options, 'UHESS'));
    end
    if is_set(options, 'TRANSA')
        A = A';
    end
end
if nargout < 2
    X = A \ B;
    return;
end
if size(A, 1) ~= size(B, 1)
    __fault__('MATLAB:dimagree', 'Matrix dimensions must agree.');
end
[X, ~, measure] = solve_quietly(float_matrix(A), float_matrix(B));
if issquare(A)
    measure = double(rcond(A));
end
end

function tf = is_set(options, name)
tf = isfield(options, name) && options.(name);
end
