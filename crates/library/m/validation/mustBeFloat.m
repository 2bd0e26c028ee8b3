function mustBeFloat(x)
%MUSTBEFLOAT  Fails unless X is single or double.
%#keeps-strings
if ~isfloat(x)
    __fault__('MATLAB:validators:mustBeFloat', 'Value must be single or double.');
end
end
