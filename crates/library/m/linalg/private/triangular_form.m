function [T, Q, values] = triangular_form(A, wants_basis)
%TRIANGULAR_FORM  The complex Schur form A = Q * T * Q'. VALUES is its diagonal, with exact conjugates for a real A.
[T, Q] = hessenberg(A, wants_basis);
[T, Q] = with_small_blocks(T, Q);
[T, Q, values] = without_blocks(T, Q);
end
