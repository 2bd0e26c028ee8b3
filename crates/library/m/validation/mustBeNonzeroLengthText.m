function mustBeNonzeroLengthText(x)
%MUSTBENONZEROLENGTHTEXT  Fails unless X is text with at least one character.
%#keeps-strings
if ~(is_text(x) && all(reshape(strlength(x), [], 1) > 0))
    __fault__('MATLAB:validators:mustBeNonzeroLengthText', 'Value must be text with at least one character.');
end
end
