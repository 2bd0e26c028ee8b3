function mustBeTextScalar(x)
%MUSTBETEXTSCALAR  Fails unless X is a single text.
%#keeps-strings
if ~is_one_text(x)
    __fault__('MATLAB:validators:mustBeTextScalar', 'Value must be a single text.');
end
end
