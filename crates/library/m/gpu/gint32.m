function y = gint32(x)
%GINT32  X as a GPU array of class int32.
y = gpuArray(int32(x));
end
