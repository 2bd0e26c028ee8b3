function y = randi(varargin)
%RANDI  As randi(..., 'gpuArray').
y = builtin('randi', varargin{:}, 'gpuArray');
end
