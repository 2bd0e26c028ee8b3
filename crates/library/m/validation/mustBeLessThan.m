function mustBeLessThan(x, bound)
%MUSTBELESSTHAN  Fails unless X is less than BOUND.
if ~all(x(:) < bound)
    __fault__('MATLAB:validators:mustBeLessThan', 'Value must be less than {}.', double(bound));
end
end
