function order = symamd(A, ~)
%SYMAMD  The same as amd.
%#keeps-sparse
order = amd(A);
end
