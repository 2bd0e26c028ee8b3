function [stack, position] = dbstack(varargin)
%DBSTACK  The calls that are running, innermost first, with the fields file, name and line. DBSTACK(N) omits N of them.
[message, identifier] = lasterr;
try
    error('dbstack:here', 'here');
catch probe
    stack = probe.stack;
end
lasterr(message, identifier);
if nargin > 0 && isnumeric(varargin{1})
    stack = stack(varargin{1} + 1:end, 1);
end
position = 1;
end
