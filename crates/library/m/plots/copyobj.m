function varargout = copyobj(varargin)
%COPYOBJ  Copies objects into another parent.
varargout = graphics(nargout, 'double(:,1)', 'copyobj', varargin{:});
end
