function varargout = transformPointsInverse(transform, varargin)
%TRANSFORMPOINTSINVERSE  Undoes transformPointsForward.
[varargout{1:nargin - 1}] = transformed_points(inv(transform.T), varargin{:});
end
