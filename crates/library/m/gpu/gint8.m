function y = gint8(x)
%GINT8  X as a GPU array of class int8.
y = gpuArray(int8(x));
end
