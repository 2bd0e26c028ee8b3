function tf = isstruct(x)
%ISSTRUCT  Whether X is a struct array.
%#keeps-strings
tf = isa(x, 'struct');
end
