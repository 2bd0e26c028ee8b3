function tf = isnumeric(x)
%ISNUMERIC  Whether X is an array of integers or floating-point numbers.
%#keeps-strings
tf = isa(x, 'numeric');
end
