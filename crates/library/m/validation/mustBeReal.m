function mustBeReal(x)
%MUSTBEREAL  Fails unless X is real.
%#keeps-strings
if ~isreal(x)
    __fault__('MATLAB:validators:mustBeReal', 'Value must be real.');
end
end
