function varargout = xticklabels(varargin)
%XTICKLABELS  The tick labels of the x axis. Sets them from texts or numbers.
varargout = graphics(nargout > 0 || nargin == 0, 'cell(:,1){char(1,:)}', 'xticklabels', varargin{:});
end
