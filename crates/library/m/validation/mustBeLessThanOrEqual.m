function mustBeLessThanOrEqual(x, bound)
%MUSTBELESSTHANOREQUAL  Fails unless X is less than or equal to BOUND.
if ~all(x(:) <= bound)
    __fault__('MATLAB:validators:mustBeLessThanOrEqual', 'Value must be less than or equal to {}.', double(bound));
end
end
