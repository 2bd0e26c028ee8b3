function varargout = newplot(varargin)
%NEWPLOT  Prepares the current axes for a new plot, which clears them unless they are held.
varargout = graphics(nargout, 'double(1,1)', 'newplot', varargin{:});
end
