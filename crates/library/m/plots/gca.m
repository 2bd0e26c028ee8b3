function varargout = gca(varargin)
%GCA  The current axes, which are made if there are none.
varargout = graphics(1, 'double(1,1)', 'gca', varargin{:});
end
