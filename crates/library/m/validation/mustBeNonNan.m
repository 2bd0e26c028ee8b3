function mustBeNonNan(x)
%MUSTBENONNAN  Fails unless X is other than NaN.
%#keeps-strings
if any(isnan(x(:)))
    __fault__('MATLAB:validators:mustBeNonNan', 'Value must be other than NaN.');
end
end
