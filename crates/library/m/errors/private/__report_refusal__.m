function __report_refusal__
%__REPORT_REFUSAL__  Warns if the error just caught is one that MATLAB would not have raised.
coder.inline('never');
[message, identifier] = lasterr;
if strncmp(identifier, 'fauve:', 6)
    fprintf(2, 'Warning: the program caught this error, so it may not do what it does in MATLAB: %s\n', message);
end
end
