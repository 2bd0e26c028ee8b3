function varargout = zticklabels(varargin)
%ZTICKLABELS  The tick labels of the z axis. Sets them from texts or numbers.
varargout = graphics(nargout > 0 || nargin == 0, 'cell(:,1){char(1,:)}', 'zticklabels', varargin{:});
end
