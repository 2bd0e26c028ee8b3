function varargout = semilogx(varargin)
%SEMILOGX  Draws as plot does, with a logarithmic x axis.
varargout = graphics(nargout, 'double(:,1)', 'semilogx', varargin{:});
end
