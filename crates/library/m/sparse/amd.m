function order = amd(A, ~)
%AMD  An order P of approximate minimum degree, so that chol(A(P, P)) is sparser than chol(A).
%#keeps-sparse
order = sparse_ordering(A, true);
end
