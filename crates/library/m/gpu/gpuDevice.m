function device = gpuDevice(index)
%GPUDEVICE  A struct that describes the device, which is the host on a target without one. GPUDEVICE(N) selects one.
if nargin > 0 && ~isempty(index)
    gselect(index);
end
[name, figures] = device_facts();
device = struct('Name', name, 'Index', figures(1), 'TotalMemory', figures(3), 'AvailableMemory', figures(4), ...
    'MultiprocessorCount', figures(5), 'MaxThreadsPerBlock', figures(6), 'SupportsDouble', figures(7) ~= 0, ...
    'DeviceSupported', true, 'DeviceSelected', true);
end
