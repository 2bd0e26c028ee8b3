function tf = isvector(x)
%ISVECTOR  Whether X is 1-by-N or N-by-1.
%#keeps-strings
tf = surely(size(x, 2) == 1 && ndims(x) == 2) || (ndims(x) == 2 && (size(x, 1) == 1 || size(x, 2) == 1));
end
