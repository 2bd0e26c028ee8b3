function mustBeFinite(x)
%MUSTBEFINITE  Fails unless X is finite.
%#keeps-strings
if ~all(isfinite(x(:)))
    __fault__('MATLAB:validators:mustBeFinite', 'Value must be finite.');
end
end
