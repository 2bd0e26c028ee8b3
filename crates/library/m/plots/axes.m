function varargout = axes(varargin)
%AXES  Makes new axes with the given properties, or makes existing ones current.
varargout = graphics(nargout, 'double(1,1)', 'axes', varargin{:});
end
