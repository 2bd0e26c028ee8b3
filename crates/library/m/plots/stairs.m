function varargout = stairs(varargin)
%STAIRS  Draws Y, or Y over X, as steps.
varargout = graphics(nargout, 'double(:,1)', 'stairs', varargin{:});
end
