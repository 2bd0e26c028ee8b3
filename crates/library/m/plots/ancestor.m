function varargout = ancestor(varargin)
%ANCESTOR  The nearest object of a type that holds an object: ANCESTOR(H, 'figure').
varargout = graphics(nargout, 'double(:,1)', 'ancestor', varargin{:});
end
