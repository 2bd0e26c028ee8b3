function mustBeRow(x)
%MUSTBEROW  Fails unless X is a row.
%#keeps-strings
if ~isrow(x)
    __fault__('MATLAB:validators:mustBeRow', 'Value must be a row.');
end
end
