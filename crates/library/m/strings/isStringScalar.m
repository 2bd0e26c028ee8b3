function tf = isStringScalar(x)
%ISSTRINGSCALAR  Whether X is one string.
%#keeps-strings
tf = isstring(x) && isscalar(x);
end
