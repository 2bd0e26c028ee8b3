function tf = ischar(x)
%ISCHAR  Whether X is an array of characters.
%#keeps-strings
tf = isa(x, 'char');
end
