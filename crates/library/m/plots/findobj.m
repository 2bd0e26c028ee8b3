function varargout = findobj(varargin)
%FINDOBJ  The objects with the given values of properties, among all or below some: FINDOBJ(H, 'Type', 'line').
varargout = graphics(nargout, 'double(:,1)', 'findobj', varargin{:});
end
