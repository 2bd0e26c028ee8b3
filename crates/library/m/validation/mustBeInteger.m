function mustBeInteger(x)
%MUSTBEINTEGER  Fails unless X is an integer.
%#keeps-strings
if ~((isnumeric(x) || islogical(x)) && isreal(x) && all(mod(x(:), 1) == 0))
    __fault__('MATLAB:validators:mustBeInteger', 'Value must be an integer.');
end
end
