function varargout = colormap(varargin)
%COLORMAP  The colour map of the figure, or of the given axes. Sets it from a matrix or a name, such as 'gray'.
if nargin > 0 && ischar(varargin{end})
    varargin{end} = named_map(varargin{end});
end
varargout = graphics(nargout > 0 || nargin == 0, 'double(:,3)', 'colormap', varargin{:});
end
