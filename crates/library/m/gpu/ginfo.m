function about = ginfo()
%GINFO  Prints the device's name and memory, or gives what gpuDevice does.
device = gpuDevice();
if nargout > 0
    about = device;
else
    fprintf('Device %d of %d: %s, %.0f MB free of %.0f\n', device.Index, gpuDeviceCount(), device.Name, ...
        device.AvailableMemory / 2^20, device.TotalMemory / 2^20);
end
end
