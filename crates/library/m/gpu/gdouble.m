function y = gdouble(x)
%GDOUBLE  X as a GPU array of class double.
y = gpuArray(double(x));
end
