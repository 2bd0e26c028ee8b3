function tf = islogical(x)
%ISLOGICAL  Whether X is an array of truth values.
%#keeps-strings
tf = isa(x, 'logical');
end
