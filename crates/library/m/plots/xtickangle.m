function varargout = xtickangle(varargin)
%XTICKANGLE  The angle of the tick labels of the x axis, in degrees. Sets it from a number.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,1)', 'xtickangle', varargin{:});
end
