function y = glogical(x)
%GLOGICAL  X as a GPU array of class logical.
y = gpuArray(logical(x));
end
