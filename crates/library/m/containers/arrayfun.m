function varargout = arrayfun(f, varargin)
%ARRAYFUN  Calls F on each element of one or more arrays, and gathers its scalar results. Takes cellfun's options.
%   In a program that has GPU arrays, arrays of numbers expand to one size.
%#keeps-strings
if __has_gpu_arrays__() && nargin > 2 && all_numbers(varargin{:})
    [varargin{:}] = expanded(varargin{:});
end
[varargout{1:nargout}] = each_element(f, false, varargin{:});
end

function tf = all_numbers(varargin)
tf = true;
for k = 1:nargin
    tf = tf && (isnumeric(varargin{k}) || islogical(varargin{k}));
end
end

function varargout = expanded(varargin)
[varargout{1:nargin}] = __map__(@deal, varargin{:});
end
