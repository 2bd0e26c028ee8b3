function y = guint32(x)
%GUINT32  X as a GPU array of class uint32.
y = gpuArray(uint32(x));
end
