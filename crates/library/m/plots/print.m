function print(varargin)
%PRINT  Writes a figure as PNG or SVG: PRINT(FILE, '-dpng', '-r300'), with an optional figure.
graphics(0, '', 'print', varargin{:});
end
