function tf = isfloat(x)
%ISFLOAT  Whether X is a single or double array.
%#keeps-strings
tf = isa(x, 'float');
end
