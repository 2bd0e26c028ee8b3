function comet3(varargin)
%COMET3  Draws the whole path, as plot3 does.
graphics(0, '', 'plot3', varargin{:});
end
