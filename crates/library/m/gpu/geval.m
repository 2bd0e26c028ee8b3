function varargout = geval(varargin)
%GEVAL  Has its arguments computed by now, without waiting for them, and returns them.
for k = 1:nargin
    if surely(numel(varargin{k}) <= 1)
        __service__('observe', 'write', {}, varargin{k});
    else
        varargin{k} = __device__('force', varargin{k});
    end
end
varargout = varargin(1:nargout);
end
