function y = guint8(x)
%GUINT8  X as a GPU array of class uint8.
y = gpuArray(uint8(x));
end
