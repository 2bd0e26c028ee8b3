function mustBeNumeric(x)
%MUSTBENUMERIC  Fails unless X is numeric.
%#keeps-strings
if ~isnumeric(x)
    __fault__('MATLAB:validators:mustBeNumeric', 'Value must be numeric.');
end
end
