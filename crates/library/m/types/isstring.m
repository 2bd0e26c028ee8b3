function tf = isstring(x)
%ISSTRING  Whether X is a string array.
%#keeps-strings
tf = isa(x, 'string');
end
