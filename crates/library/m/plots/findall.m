function varargout = findall(varargin)
%FINDALL  The objects that findobj finds, and titles and axis labels too.
varargout = graphics(nargout, 'double(:,1)', 'findall', varargin{:});
end
