function mustBeMatrix(x)
%MUSTBEMATRIX  Fails unless X is a matrix.
%#keeps-strings
if ~ismatrix(x)
    __fault__('MATLAB:validators:mustBeMatrix', 'Value must be a matrix.');
end
end
