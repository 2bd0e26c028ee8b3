function y = gsingle(x)
%GSINGLE  X as a GPU array of class single.
y = gpuArray(single(x));
end
