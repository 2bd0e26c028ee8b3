function mustBeGreaterThanOrEqual(x, bound)
%MUSTBEGREATERTHANOREQUAL  Fails unless X is greater than or equal to BOUND.
if ~all(x(:) >= bound)
    __fault__('MATLAB:validators:mustBeGreaterThanOrEqual', 'Value must be greater than or equal to {}.', ...
        double(bound));
end
end
