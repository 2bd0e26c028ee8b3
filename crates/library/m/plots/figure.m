function varargout = figure(varargin)
%FIGURE  Opens a new figure, or makes figure N current. Takes properties, such as 'Position' for its size.
varargout = graphics(nargout, 'double(1,1)', 'figure', varargin{:});
end
