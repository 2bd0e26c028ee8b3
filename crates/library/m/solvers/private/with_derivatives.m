function [y, J, calls] = with_derivatives(f, x, shape, is_given, low, high)
%WITH_DERIVATIVES  The column of values of F at the column X, which it takes in the size SHAPE, and their Jacobian.
%   With IS_GIVEN that is F's second result. CALLS counts the calls of F.
if is_given
    [y, J] = f(reshape(x, shape));
    y = double(y(:));
    J = reshape(double(full(J)), numel(y), numel(x));
    calls = 1;
else
    values = @(point) double(reshape(f(reshape(point, shape)), [], 1));
    y = values(x);
    J = finite_jacobian(values, x, numel(y), low, high);
    calls = 1 + 2 * numel(x);
end
end
