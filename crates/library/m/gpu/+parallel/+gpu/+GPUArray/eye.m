function y = eye(varargin)
%EYE  The older name of gpuArray.eye.
y = gpuArray.eye(varargin{:});
end
