function varargout = legend(varargin)
%LEGEND  Adds a legend with the given labels, for all series or for those whose handles come first. Takes 'Location',
%   'Orientation', 'NumColumns', 'off' and 'boxoff'.
varargout = graphics(nargout, 'double(1,1)', 'legend', varargin{:});
end
