function y = true(varargin)
%TRUE  As true(..., 'gpuArray').
y = builtin('true', varargin{:}, 'gpuArray');
end
