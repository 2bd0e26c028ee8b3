function mustBeText(x)
%MUSTBETEXT  Fails unless X is text.
%#keeps-strings
if ~is_text(x)
    __fault__('MATLAB:validators:mustBeText', 'Value must be text.');
end
end
