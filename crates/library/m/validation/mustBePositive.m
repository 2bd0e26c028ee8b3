function mustBePositive(x)
%MUSTBEPOSITIVE  Fails unless X is positive.
%#keeps-strings
if ~(all(x(:) > 0) && isreal(x))
    __fault__('MATLAB:validators:mustBePositive', 'Value must be positive.');
end
end
