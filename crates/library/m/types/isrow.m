function tf = isrow(x)
%ISROW  Whether X is 1-by-N.
%#keeps-strings
tf = ndims(x) == 2 && size(x, 1) == 1;
end
