function y = gint16(x)
%GINT16  X as a GPU array of class int16.
y = gpuArray(int16(x));
end
