function mustBeColumn(x)
%MUSTBECOLUMN  Fails unless X is a column.
%#keeps-strings
if ~iscolumn(x)
    __fault__('MATLAB:validators:mustBeColumn', 'Value must be a column.');
end
end
