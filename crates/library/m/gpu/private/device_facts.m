function [name, figures] = device_facts()
%DEVICE_FACTS  The device's name, and its number, the count of devices, its memory in all and not in use, its compute
%   units, its largest work-group, whether it has doubles, the three longest sides of a work-group, and ten times
%   CUDA's compute capability or else zero.
if __provided__('device')
    [name, figures] = __service__('device_describe', 'write', {'char(1,:)', 'double(1,11)'});
else
    name = 'host';
    figures = [1, 1, Inf, Inf, 1, 1024, 1, 1024, 1024, 1024, 0];
end
end
