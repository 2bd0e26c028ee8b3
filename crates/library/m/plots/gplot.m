function varargout = gplot(varargin)
%GPLOT  GPLOT(ADJACENCY, POINTS) draws the edges of a graph between rows of POINTS, and [X, Y] = GPLOT(...) gives them
%   as a path with NaN after each. For a GPU array it is Jacket's function, and draws lines as plot does.
if nargin > 0 && is_for_jacket(nargout, varargin{:})
    [varargout{1:nargout}] = plot(varargin{:});
else
    narginchk(2, Inf);
    [varargout{1:nargout}] = draw_graph(varargin{:});
end
end

function tf = is_for_jacket(outputs, first, varargin)
if outputs > 1 || ~__makes_gpu_arrays__()
    tf = false;
elseif __provided__('device')
    tf = isgpuarray(first) || (nargin > 2 && isgpuarray(varargin{1}));
else
    % Without a device a GPU array is like any other, so it is Jacket's call if it cannot be MATLAB's.
    tf = nargin == 2 || ischar(varargin{1}) || size(first, 1) ~= size(first, 2);
end
end

function [x, y] = draw_graph(adjacency, points, varargin)
[from, to] = find(adjacency);
ends = [from(:), to(:)].';
if nargout == 0
    plot(broken(points(:, 1), ends), broken(points(:, 2), ends), varargin{:});
else
    x = broken(points(:, 1), ends);
    y = broken(points(:, 2), ends);
end
end
