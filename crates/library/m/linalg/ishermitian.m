function tf = ishermitian(A, kind)
%ISHERMITIAN  Whether A equals A', or -A' with the option 'skew'.
%#keeps-sparse
tf = ismatrix(A) && isequal(A, choose(nargin > 1 && strcmp(kind, 'skew'), -1, 1) * A');
end
