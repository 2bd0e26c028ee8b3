function y = speye(varargin)
%SPEYE  What speye gives, as a GPU array.
y = gpuArray(builtin('speye', varargin{:}));
end
