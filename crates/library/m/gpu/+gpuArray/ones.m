function y = ones(varargin)
%ONES  As ones(..., 'gpuArray').
y = builtin('ones', varargin{:}, 'gpuArray');
end
