function y = guint16(x)
%GUINT16  X as a GPU array of class uint16.
y = gpuArray(uint16(x));
end
