function y = logspace(varargin)
%LOGSPACE  What logspace gives, as a GPU array.
y = gpuArray(builtin('logspace', varargin{:}));
end
