function [U, T] = rsf2csf(U, T)
%RSF2CSF  Turns the real Schur form U * T * U' into the complex one, whose T is triangular.
require_square(T);
if ~same_size(U, T)
    __fault__('MATLAB:dimagree', 'Matrix dimensions must agree.');
end
[T, U] = without_blocks(triu(float_matrix(T), -1), float_matrix(U));
end
