function y = grandn(varargin)
%GRANDN  A GPU array of standard normal random numbers. It takes the arguments of randn, and is single unless they name a class.
options = jacket_options(varargin{:});
y = randn(options{:}, 'gpuArray');
end
