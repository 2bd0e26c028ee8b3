function tf = istable(x)
%ISTABLE  Whether X is a table.
%#keeps-strings
tf = isa(x, 'table');
end
