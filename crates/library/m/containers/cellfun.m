function varargout = cellfun(f, varargin)
%CELLFUN  Calls F on the contents of each cell of one or more arrays, and gathers its scalar results.
%   With 'UniformOutput', false the results are cells. 'ErrorHandler', G calls G(failure, arguments) on an error.
%#keeps-strings
if ~iscell(varargin{1})
    __fault__('MATLAB:cellfun:NotACell', 'The arrays must be cell arrays.');
end
c = varargin{1};
if isa(f, 'function_handle')
    [varargout{1:nargout}] = each_element(f, true, varargin{:});
    return;
end
switch char(f)
    case 'size'
        varargout{1} = each_element(@(x) size(x, varargin{2}), true, c);
    case 'isclass'
        varargout{1} = logical(each_element(@(x) strcmp(class(x), varargin{2}), true, c));
    case 'prodofsize'
        varargout{1} = each_element(@numel, true, c);
    otherwise
        [varargout{1:nargout}] = each_element(str2func(char(f)), true, varargin{:});
end
end
