function mustBeGreaterThan(x, bound)
%MUSTBEGREATERTHAN  Fails unless X is greater than BOUND.
if ~all(x(:) > bound)
    __fault__('MATLAB:validators:mustBeGreaterThan', 'Value must be greater than {}.', double(bound));
end
end
