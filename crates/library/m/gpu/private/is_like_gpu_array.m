function tf = is_like_gpu_array(varargin)
%IS_LIKE_GPU_ARRAY  Whether arguments such as those of zeros end with 'like' and a GPU array.
tf = nargin >= 2 && ischar(varargin{end - 1}) && __has_gpu_arrays__() && isgpuarray(varargin{end});
end
