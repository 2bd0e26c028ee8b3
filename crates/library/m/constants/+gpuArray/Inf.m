function y = Inf(varargin)
%INF  As Inf(..., 'gpuArray').
y = builtin('Inf', varargin{:}, 'gpuArray');
end
