function assert(condition, varargin)
%ASSERT  Raises an error unless CONDITION is true. The other arguments are those of error.
if condition
    return
elseif nargin == 1
    __fault__('MATLAB:assertion:failed', 'Assertion failed.');
else
    __service__('error', 'write', {}, varargin{:});
    __unreachable__();
end
end
