function varargout = surfc(varargin)
%SURFC  Draws a surface with its contours below it.
varargout = graphics(nargout, 'double(:,1)', 'surfc', varargin{:});
end
