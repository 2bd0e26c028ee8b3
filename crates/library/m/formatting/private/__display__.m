function __display__(name, value)
%__DISPLAY__  Shows the value of a statement with no semicolon.
%#keeps-strings
if isobject(value) && ismethod(value, 'display')
    display(value);
else
    display(value, name);
end
end
