function varargout = tiledlayout(varargin)
%TILEDLAYOUT  Divides the figure into an M-by-N grid for nexttile, or with 'flow' into one that grows.
varargout = graphics(nargout, 'double(1,1)', 'tiledlayout', varargin{:});
end
