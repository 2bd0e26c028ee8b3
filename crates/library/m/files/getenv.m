function value = getenv(name)
%GETENV  The value of an environment variable, or ''.
value = __service__('getenv', 'read', {'char(:,:)'}, name);
end
