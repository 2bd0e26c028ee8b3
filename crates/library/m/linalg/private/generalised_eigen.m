function [V, values] = generalised_eigen(A, B, wants_vectors)
%GENERALISED_EIGEN  Solves A * V = B * V * diag(VALUES) as a standard problem. Where B * V vanishes the value is Inf.
coder.inline('never');
if ~same_size(A, B)
    __fault__('MATLAB:eig:matricesMustBeSameSize', 'The matrices must have the same size.');
end
require_finite(B);
[R, failed] = chol(B);
if failed == 0 && ishermitian(A) && ishermitian(B)
    C = solve_quietly(R', solve_quietly(R', A)');
    [V, values] = hermitian_eigen((C + C') / 2, wants_vectors);
    if wants_vectors
        V = solve_quietly(R, V);
    end
    return;
end
[C, reciprocal] = solve_quietly(B, A);
is_shifted = ~(reciprocal > root(eps_at_one(C)));
% Any shift will do that is not an eigenvalue, and this one is unlikely to be.
shift = -0.7390851332 * norm(A, 1) / max(norm(B, 1), eps_at_one(C) * norm(A, 1));
if is_shifted
    [C, reciprocal] = solve_quietly(A - shift * B, B);
    if ~(reciprocal > 0)
        __fault__('fauve:eig:singularPencil', 'A - s * B is singular for every s, which is not supported.');
    end
end
[V, values] = eigen(C, wants_vectors);
if is_shifted
    values = where(abs(values) > 8 * size(C, 1) * eps_at_one(C) * norm(C, 1), shift + 1 ./ values, Inf);
end
if wants_vectors
    V = V ./ max(abs(real(V)) + abs(imag(V)), [], 1);
end
end
