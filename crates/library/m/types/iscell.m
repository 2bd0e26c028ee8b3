function tf = iscell(x)
%ISCELL  Whether X is a cell array.
%#keeps-strings
tf = isa(x, 'cell');
end
