function tf = names_gpu_class(varargin)
%NAMES_GPU_CLASS  Whether arguments such as those of zeros end with 'gpuArray', or with a class of Jacket.
tf = nargin > 0 && ischar(varargin{end}) && __isconstant__(varargin{end}) && ...
    has_option(varargin{end}, 'gpuArray', 'gsingle', 'gdouble', 'glogical', 'gint32', 'guint32', 'guint8');
end
