function tf = isstr(x)
%ISSTR  Whether X is an array of characters; the old name of ischar.
%#keeps-strings
tf = isa(x, 'char');
end
