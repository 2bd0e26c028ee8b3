function varargout = xline(varargin)
%XLINE  Draws a vertical line across the axes: XLINE(X, SPEC, LABEL).
varargout = graphics(nargout, 'double(:,1)', 'xline', varargin{:});
end
