function mustBeNonempty(x)
%MUSTBENONEMPTY  Fails unless X is nonempty.
%#keeps-strings
if isempty(x)
    __fault__('MATLAB:validators:mustBeNonempty', 'Value must be nonempty.');
end
end
