function count = gpuDeviceCount(~)
%GPUDEVICECOUNT  How many devices the target has. On c and cpu the host counts as one.
[~, figures] = device_facts();
count = figures(2);
end
