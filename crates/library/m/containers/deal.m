function varargout = deal(varargin)
%DEAL  Gives each argument to one result, or a single argument to all of them.
%#keeps-strings
if nargin ~= 1 && nargin ~= max(nargout, 1)
    __fault__('MATLAB:deal:narginNargoutMismatch', 'There must be one argument, or one for each result.');
end
for k = coder.unroll(1:max(nargout, 1))
    varargout{k} = varargin{min(k, nargin)};
end
end
