function mustBeA(x, classes)
%MUSTBEA  Fails unless X is of one of the named classes.
%#keeps-strings
if ~is_one_of(x, classes)
    error('MATLAB:validators:mustBeA', 'Value must be of class %s.', strjoin(cellstr(classes), ' or '));
end
end
