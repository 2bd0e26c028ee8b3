function y = zeros(varargin)
%ZEROS  The older name of gpuArray.zeros.
y = gpuArray.zeros(varargin{:});
end
