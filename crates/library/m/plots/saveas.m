function saveas(varargin)
%SAVEAS  Writes a figure as PNG or SVG: SAVEAS(H, FILE) or SAVEAS(H, FILE, FORMAT).
graphics(0, '', 'saveas', varargin{:});
end
