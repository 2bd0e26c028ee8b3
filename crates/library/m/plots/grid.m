function grid(varargin)
%GRID  Shows or hides the grid lines: 'on' or 'off'.
graphics(0, '', 'grid', varargin{:});
end
