function y = filled(value, varargin)
%FILLED  An array of VALUE, from the size and class arguments that zeros takes.
n = numel(varargin);
if asks_for_gpu_array(varargin{:})
    options = host_options(varargin{:});
    y = __gpu_array__(filled(value, options{:}));
elseif n >= 2 && ischar(varargin{n - 1})
    y = __full__(converted_as(value, varargin{n - 1}, varargin{n}), varargin{1:n - 2});
elseif n >= 1 && ischar(varargin{n})
    y = __full__(__cast__(value, varargin{n}), varargin{1:n - 1});
else
    y = __full__(value, varargin{:});
end
end
