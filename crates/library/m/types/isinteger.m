function tf = isinteger(x)
%ISINTEGER  Whether X is an array of an integer class.
%#keeps-strings
tf = isa(x, 'integer');
end
