function options = host_options(varargin)
%HOST_OPTIONS  Arguments for which asks_for_gpu_array holds, for the same array on the host.
options = varargin(1:end - 1);
if ~ischar(varargin{end})
    options{end + 1} = converted_as(0, varargin{end - 1:end});
elseif ~strcmpi(varargin{end}, 'gpuArray')
    options{end + 1} = varargin{end}(2:end);
end
end
