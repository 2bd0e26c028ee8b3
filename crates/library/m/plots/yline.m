function varargout = yline(varargin)
%YLINE  Draws a horizontal line across the axes: YLINE(Y, SPEC, LABEL).
varargout = graphics(nargout, 'double(:,1)', 'yline', varargin{:});
end
