function tf = isgpuarray(x)
%ISGPUARRAY  Whether X is a GPU array. A scalar never is, and nothing is without a device.
tf = isa(x, 'gpuArray');
end
