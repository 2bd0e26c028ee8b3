function varargout = text(varargin)
%TEXT  Adds text at points of the axes: TEXT(X, Y, STRING) or TEXT(X, Y, Z, STRING).
varargout = graphics(nargout, 'double(:,1)', 'text', varargin{:});
end
