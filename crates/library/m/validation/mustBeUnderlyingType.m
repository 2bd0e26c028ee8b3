function mustBeUnderlyingType(x, classes)
%MUSTBEUNDERLYINGTYPE  Fails unless the elements of X have one of the named classes.
%#keeps-strings
if ~any(strcmp(class(x), cellstr(classes)))
    error('MATLAB:validators:mustBeUnderlyingType', 'Value must have the underlying type %s.', ...
        strjoin(cellstr(classes), ' or '));
end
end
