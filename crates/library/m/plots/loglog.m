function varargout = loglog(varargin)
%LOGLOG  Draws as plot does, with logarithmic axes.
varargout = graphics(nargout, 'double(:,1)', 'loglog', varargin{:});
end
