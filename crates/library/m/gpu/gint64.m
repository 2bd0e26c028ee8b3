function y = gint64(x)
%GINT64  X as a GPU array of class int64.
y = gpuArray(int64(x));
end
