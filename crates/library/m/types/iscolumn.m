function tf = iscolumn(x)
%ISCOLUMN  Whether X is N-by-1.
%#keeps-strings
tf = ndims(x) == 2 && size(x, 2) == 1;
end
