function y = colon(varargin)
%COLON  What colon gives, as a GPU array.
y = gpuArray(builtin('colon', varargin{:}));
end
