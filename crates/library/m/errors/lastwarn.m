function [message, identifier] = lastwarn(varargin)
%LASTWARN  The message and identifier of the last warning. With arguments, replaces them.
[old_identifier, old_message] = __service__('last_warning', 'write', {'char(:,:)', 'char(:,:)'}, varargin{:});
if nargin == 0 || nargout > 0
    message = old_message;
    identifier = old_identifier;
end
end
