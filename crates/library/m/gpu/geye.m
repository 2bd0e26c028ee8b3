function y = geye(varargin)
%GEYE  An identity matrix on the GPU. It takes the arguments of eye, and is single unless they name a class.
options = jacket_options(varargin{:});
y = eye(options{:}, 'gpuArray');
end
