function E = expm(A)
%EXPM  The matrix exponential, by scaling, a Pade approximant and squaring.
require_square(A);
E = reshape(exponential(float_matrix(A)), size(A));
end

function E = exponential(A)
coder.inline('never');
degree = 7;
[~, e] = log2(norm(A, 1));
squarings = max(double(e) + 1, 0);
A = A / 2 ^ squarings;
term = eye(size(A), class(A));
above = term;
below = term;
for k = 1:degree
    term = (A * term) * ((degree - k + 1) / (k * (2 * degree - k + 1)));
    above = above + term;
    below = below + (1 - 2 * mod(k, 2)) * term;
end
E = solve_quietly(below, above);
for k = 1:squarings
    E = E * E;
end
end
