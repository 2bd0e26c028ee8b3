function y = rand(varargin)
%RAND  As rand(..., 'gpuArray').
y = builtin('rand', varargin{:}, 'gpuArray');
end
