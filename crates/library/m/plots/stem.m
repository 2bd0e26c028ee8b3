function varargout = stem(varargin)
%STEM  Draws Y, or Y over X, as stems from a base line. Takes 'filled' and a line specification.
varargout = graphics(nargout, 'double(:,1)', 'stem', varargin{:});
end
