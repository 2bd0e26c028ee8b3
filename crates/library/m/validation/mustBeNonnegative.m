function mustBeNonnegative(x)
%MUSTBENONNEGATIVE  Fails unless X is nonnegative.
%#keeps-strings
if ~(all(x(:) >= 0) && isreal(x))
    __fault__('MATLAB:validators:mustBeNonnegative', 'Value must be nonnegative.');
end
end
