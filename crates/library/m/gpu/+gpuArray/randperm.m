function y = randperm(varargin)
%RANDPERM  What randperm gives, as a GPU array.
y = gpuArray(builtin('randperm', varargin{:}));
end
