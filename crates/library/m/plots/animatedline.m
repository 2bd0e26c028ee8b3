function varargout = animatedline(varargin)
%ANIMATEDLINE  Adds a line that addpoints extends.
varargout = graphics(nargout, 'double(1,1)', 'animatedline', varargin{:});
end
