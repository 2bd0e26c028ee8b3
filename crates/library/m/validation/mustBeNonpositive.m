function mustBeNonpositive(x)
%MUSTBENONPOSITIVE  Fails unless X is nonpositive.
%#keeps-strings
if ~(all(x(:) <= 0) && isreal(x))
    __fault__('MATLAB:validators:mustBeNonpositive', 'Value must be nonpositive.');
end
end
