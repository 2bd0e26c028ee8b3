function tf = asks_for_gpu_array(varargin)
%ASKS_FOR_GPU_ARRAY  Whether arguments such as those of zeros name a GPU class, or end with 'like' and a GPU array.
tf = names_gpu_class(varargin{:}) || ...
    nargin >= 2 && ischar(varargin{end - 1}) && __has_gpu_arrays__() && isgpuarray(varargin{end});
end
