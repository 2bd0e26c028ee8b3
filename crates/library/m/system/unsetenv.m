function unsetenv(name)
%UNSETENV  Removes an environment variable.
__service__('setenv', 'write', {}, name);
end
