function y = inf(varargin)
%INF  As inf(..., 'gpuArray').
y = builtin('inf', varargin{:}, 'gpuArray');
end
