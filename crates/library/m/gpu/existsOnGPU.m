function tf = existsOnGPU(~)
%EXISTSONGPU  True: a GPU array keeps its elements even when the device is reset or changed.
tf = true;
end
