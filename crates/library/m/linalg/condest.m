function c = condest(A, ~)
%CONDEST  A lower bound on the condition number in the 1-norm, which is nearly always close.
%#keeps-sparse
require_square(A);
if ~issparse(A)
    c = 1 / rcond(A);
    return;
end
% Hager's search for the longest column of the inverse.
n = size(A, 1);
x = ones(n, 1) / n;
c = 0;
for step = 1:5
    y = A \ x;
    if ~(norm(y, 1) > c)
        c = choose(isnan(norm(y, 1)), Inf, c);
        break;
    end
    c = norm(y, 1);
    [~, best] = max(abs(A' \ (sign(y) + (y == 0))), [], 1);
    x = double((1:n)' == best(1));
end
c = c * norm(A, 1);
end
