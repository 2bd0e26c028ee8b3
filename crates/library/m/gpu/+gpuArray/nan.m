function y = nan(varargin)
%NAN  As nan(..., 'gpuArray').
y = builtin('nan', varargin{:}, 'gpuArray');
end
