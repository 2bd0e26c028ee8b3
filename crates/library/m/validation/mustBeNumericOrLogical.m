function mustBeNumericOrLogical(x)
%MUSTBENUMERICORLOGICAL  Fails unless X is numeric or logical.
%#keeps-strings
if ~(isnumeric(x) || islogical(x))
    __fault__('MATLAB:validators:mustBeNumericOrLogical', 'Value must be numeric or logical.');
end
end
