function y = guint64(x)
%GUINT64  X as a GPU array of class uint64.
y = gpuArray(uint64(x));
end
