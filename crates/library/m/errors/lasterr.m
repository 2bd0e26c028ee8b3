function [message, identifier] = lasterr(new_message, new_identifier)
%LASTERR  The message and identifier of the last error. With arguments, replaces them.
[old_identifier, old_message] = __service__('last_error', 'write', {'char(:,:)', 'char(:,:)'});
if nargin == 0 || nargout > 0
    message = old_message;
    identifier = old_identifier;
end
if nargin == 1
    __service__('set_last_error', 'write', {}, '', new_message);
elseif nargin == 2
    __service__('set_last_error', 'write', {}, new_identifier, new_message);
end
end
