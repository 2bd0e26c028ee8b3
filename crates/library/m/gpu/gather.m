function varargout = gather(varargin)
%GATHER  Each argument as an array of the host.
for k = 1:nargin
    varargout{k} = varargin{k};
    if ~surely(numel(varargin{k}) <= 1)
        varargout{k} = __device__('unmark', varargin{k});
    end
end
end
