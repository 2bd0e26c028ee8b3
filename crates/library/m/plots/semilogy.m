function varargout = semilogy(varargin)
%SEMILOGY  Draws as plot does, with a logarithmic y axis.
varargout = graphics(nargout, 'double(:,1)', 'semilogy', varargin{:});
end
