function device = gpuDevice(index)
%GPUDEVICE  A struct that describes the device, which is the host on a target without one. GPUDEVICE(N) selects one.
%   ComputeCapability is empty except on CUDA.
if nargin > 0 && ~isempty(index)
    gselect(index);
end
[name, figures] = device_facts();
capability = '';
if figures(11) > 0
    capability = sprintf('%.1f', figures(11) / 10);
end
device = struct('Name', name, 'Index', figures(1), 'ComputeCapability', capability, 'TotalMemory', figures(3), ...
    'AvailableMemory', figures(4), 'FreeMemory', figures(4), 'MultiprocessorCount', figures(5), ...
    'MaxThreadsPerBlock', figures(6), 'MaxThreadBlockSize', figures(8:10), 'SupportsDouble', figures(7) ~= 0, ...
    'DeviceSupported', true, 'DeviceAvailable', true, 'DeviceSelected', true);
end
