function y = zeros(varargin)
%ZEROS  As zeros(..., 'gpuArray').
y = builtin('zeros', varargin{:}, 'gpuArray');
end
