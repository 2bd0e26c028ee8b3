function y = grand(varargin)
%GRAND  A GPU array of uniform random numbers. It takes the arguments of rand, and is single unless they name a class.
options = jacket_options(varargin{:});
y = rand(options{:}, 'gpuArray');
end
