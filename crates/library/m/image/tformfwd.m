function varargout = tformfwd(transform, varargin)
%TFORMFWD  The images under a transform of maketform of rows of points, or of X and Y. The points may come first.
if isnumeric(transform)
    [transform, varargin] = deal(varargin{1}, {transform});
end
[varargout{1:nargin - 1}] = transformed_points(transform.tdata.T, varargin{:});
end
