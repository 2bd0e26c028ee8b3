function linkaxes(varargin)
%LINKAXES  Gives several axes the same limits, along the axes that 'x', 'y' or 'xy' names.
graphics(0, '', 'linkaxes', varargin{:});
end
