function varargout = area(varargin)
%AREA  Fills the area under Y, or Y over X. The columns of a matrix are stacked.
varargout = graphics(nargout, 'double(:,1)', 'area', varargin{:});
end
