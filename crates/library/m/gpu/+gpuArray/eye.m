function y = eye(varargin)
%EYE  As eye(..., 'gpuArray').
y = builtin('eye', varargin{:}, 'gpuArray');
end
