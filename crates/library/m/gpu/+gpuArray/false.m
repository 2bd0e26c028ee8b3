function y = false(varargin)
%FALSE  As false(..., 'gpuArray').
y = builtin('false', varargin{:}, 'gpuArray');
end
