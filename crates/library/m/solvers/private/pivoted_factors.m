function [LU, order] = pivoted_factors(A)
%PIVOTED_FACTORS  Both LU factors of A in one matrix, and the order of its rows, for pivoted_solve.
coder.inline('never');
[L, U, order] = lu(A, 'vector');
LU = tril(L, -1) + U;
end
