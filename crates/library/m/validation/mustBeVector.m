function mustBeVector(x, ~)
%MUSTBEVECTOR  Fails unless X is a vector.
%#keeps-strings
if ~(isvector(x) && (~isempty(x) || nargin > 1))
    __fault__('MATLAB:validators:mustBeVector', 'Value must be a vector.');
end
end
