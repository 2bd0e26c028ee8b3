function order = colamd(A, ~)
%COLAMD  An order P of the columns, so that lu(A(:, P)) is sparser than lu(A).
%#keeps-sparse
order = sparse_ordering(A, false);
end
