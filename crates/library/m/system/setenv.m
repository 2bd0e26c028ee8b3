function setenv(name, value)
%SETENV  Sets an environment variable, to '' if there is no VALUE.
if nargin < 2
    value = '';
end
__service__('setenv', 'write', {}, name, value);
end
