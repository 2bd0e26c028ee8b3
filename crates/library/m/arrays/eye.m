function y = eye(varargin)
%EYE  An identity matrix. Takes the size and class arguments of zeros.
if asks_for_gpu_array(varargin{:})
    options = host_options(varargin{:});
    y = __gpu_array__(eye(options{:}));
    return;
end
shape = filled(1, varargin{:});
y = converted_as((1:size(shape, 1))' == (1:size(shape, 2)), 'like', shape);
end
