function exportgraphics(varargin)
%EXPORTGRAPHICS  Writes the figure of an object as PNG or SVG: EXPORTGRAPHICS(H, FILE, 'Resolution', DPI).
graphics(0, '', 'exportgraphics', varargin{:});
end
