classdef GPUDevice
    %GPUDEVICE  Older ways to call gpuDevice and gpuDeviceCount, such as parallel.gpu.GPUDevice.isAvailable.
    methods (Static)
        function tf = isAvailable(index)
            tf = nargin == 0 || any(index == 1:gpuDeviceCount());
        end

        function n = count()
            n = gpuDeviceCount();
        end

        function device = current()
            device = gpuDevice();
        end

        function device = select(index)
            device = gpuDevice(index);
        end
    end
end
