function y = randn(varargin)
%RANDN  As randn(..., 'gpuArray').
y = builtin('randn', varargin{:}, 'gpuArray');
end
