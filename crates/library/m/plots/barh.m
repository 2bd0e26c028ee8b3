function varargout = barh(varargin)
%BARH  Draws horizontal bars, as bar draws vertical ones.
varargout = graphics(nargout, 'double(:,1)', 'barh', varargin{:});
end
