function varargout = parpool(varargin)
%PARPOOL  The pool of threads that run parfor. It is always there, so the arguments are ignored.
varargout = {};
if nargout > 0
    varargout = {gcp};
end
end
