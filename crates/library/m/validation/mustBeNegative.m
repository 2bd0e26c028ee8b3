function mustBeNegative(x)
%MUSTBENEGATIVE  Fails unless X is negative.
%#keeps-strings
if ~(all(x(:) < 0) && isreal(x))
    __fault__('MATLAB:validators:mustBeNegative', 'Value must be negative.');
end
end
