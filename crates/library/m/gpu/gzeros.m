function y = gzeros(varargin)
%GZEROS  A GPU array of zeros. It takes the arguments of zeros, and is single unless they name a class.
options = jacket_options(varargin{:});
y = zeros(options{:}, 'gpuArray');
end
