function y = cast(x, varargin)
%CAST  CAST(X, NAME) converts X to a class; CAST(X, 'like', P) to the class and complexity of P, and to a GPU array if P is one.
y = converted_as(x, varargin{:});
if asks_for_gpu_array(varargin{:})
    y = __gpu_array__(y);
end
end
