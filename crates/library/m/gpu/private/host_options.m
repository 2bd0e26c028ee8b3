function options = host_options(varargin)
%HOST_OPTIONS  Arguments for which names_gpu_class holds, for the same array on the host.
options = varargin(1:end - 1);
if ~strcmpi(varargin{end}, 'gpuArray')
    options{end + 1} = varargin{end}(2:end);
end
end
