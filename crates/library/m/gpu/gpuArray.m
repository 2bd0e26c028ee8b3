function y = gpuArray(x)
%GPUARRAY  X on the device. Work that uses it runs there, and gives GPU arrays too. Without a device, X itself.
if ~isnumeric(x) && ~islogical(x)
    __fault__('parallel:gpu:array:UnsupportedType', 'A GPU array must be numeric or logical.');
end
y = __gpu_array__(x);
end
