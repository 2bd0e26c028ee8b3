function varargout = const(value, varargin)
%CONST  coder.const(x) is x, and coder.const(@f, a, b) is f(a, b). Constants fold without it.
if isa(value, 'function_handle')
    [varargout{1:max(nargout, 1)}] = value(varargin{:});
else
    varargout{1} = value;
end
end
