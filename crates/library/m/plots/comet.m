function comet(varargin)
%COMET  Draws the whole path, as plot does.
graphics(0, '', 'plot', varargin{:});
end
