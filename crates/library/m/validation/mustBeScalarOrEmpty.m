function mustBeScalarOrEmpty(x)
%MUSTBESCALAROREMPTY  Fails unless X is a scalar or empty.
%#keeps-strings
if numel(x) > 1
    __fault__('MATLAB:validators:mustBeScalarOrEmpty', 'Value must be a scalar or empty.');
end
end
