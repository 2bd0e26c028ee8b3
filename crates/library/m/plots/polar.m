function varargout = polar(varargin)
%POLAR  Draws as polarplot does.
varargout = graphics(nargout, 'double(:,1)', 'polarplot', varargin{:});
end
