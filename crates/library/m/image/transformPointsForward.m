function varargout = transformPointsForward(transform, varargin)
%TRANSFORMPOINTSFORWARD  The images under a transform of rows of points, or of X and Y.
[varargout{1:nargin - 1}] = transformed_points(transform.T, varargin{:});
end
