function varargout = gscatter3(varargin)
%GSCATTER3  Draws a marker at each point of three GPU arrays: GSCATTER3(X, Y, Z).
[varargout{1:nargout}] = scatter3(varargin{:});
end
