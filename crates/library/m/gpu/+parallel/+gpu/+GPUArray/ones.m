function y = ones(varargin)
%ONES  The older name of gpuArray.ones.
y = gpuArray.ones(varargin{:});
end
