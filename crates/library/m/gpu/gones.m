function y = gones(varargin)
%GONES  A GPU array of ones. It takes the arguments of ones, and is single unless they name a class.
options = jacket_options(varargin{:});
y = ones(options{:}, 'gpuArray');
end
