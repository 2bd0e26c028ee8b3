function problem = lasterror
%LASTERROR  The last error, as a struct with the fields message and identifier.
[message, identifier] = lasterr;
problem = struct('message', message, 'identifier', identifier);
end
