function results = contour_plot(count, varargin)
%CONTOUR_PLOT  Draws contours, and gives a cell with the first COUNT of their matrix and their handle.
results = graphics(count, 'double(1,1)', varargin{:});
if count > 0
    results = {get(results{1}, 'ContourMatrix'), results{1}};
end
end
