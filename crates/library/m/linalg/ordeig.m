function values = ordeig(T)
%ORDEIG  The eigenvalues of a Schur form, in the order of its diagonal.
require_square(T);
[~, ~, values] = without_blocks(triu(float_matrix(T), -1), zeros(0, size(T, 1), class(T)));
end
