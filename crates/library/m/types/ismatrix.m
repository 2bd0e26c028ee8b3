function tf = ismatrix(x)
%ISMATRIX  Whether X has two dimensions.
%#keeps-strings
tf = ndims(x) == 2;
end
