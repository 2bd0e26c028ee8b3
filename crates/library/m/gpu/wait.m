function wait(~)
%WAIT  WAIT(gpuDevice) waits until the device has finished its work.
gsync();
end
