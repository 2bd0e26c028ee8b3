function varargout = yticklabels(varargin)
%YTICKLABELS  The tick labels of the y axis. Sets them from texts or numbers.
varargout = graphics(nargout > 0 || nargin == 0, 'cell(:,1){char(1,:)}', 'yticklabels', varargin{:});
end
