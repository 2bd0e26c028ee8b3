function error(first, varargin)
%ERROR  Raises an error: ERROR(MESSAGE), ERROR(FORMAT, ...), ERROR(IDENTIFIER, FORMAT, ...), or a struct with
%   the fields message and identifier. An empty message alone does nothing.
if isa(first, 'MException')
    throw(first);
elseif nargin == 1 && isempty(first)
    return
elseif isstruct(first)
    rethrow(first);
else
    __service__('error', 'write', {}, first, varargin{:});
end
__unreachable__();
end
