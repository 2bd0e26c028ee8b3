function y = NaN(varargin)
%NAN  As NaN(..., 'gpuArray').
y = builtin('NaN', varargin{:}, 'gpuArray');
end
