function varargout = matlabpool(varargin)
%MATLABPOOL  The old form of parpool. With an output, the number of threads that run parfor.
varargout = {};
if nargout > 0
    varargout = {maxNumCompThreads};
end
end
