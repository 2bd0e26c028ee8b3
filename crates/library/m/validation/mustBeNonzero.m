function mustBeNonzero(x)
%MUSTBENONZERO  Fails unless X is nonzero.
%#keeps-strings
if ~all(x(:) ~= 0)
    __fault__('MATLAB:validators:mustBeNonzero', 'Value must be nonzero.');
end
end
