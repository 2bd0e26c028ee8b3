function varargout = caxis(varargin)
%CAXIS  The limits of the colours, as clim gives and sets them. Two outputs are the lower and the upper.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,2)', 'clim', varargin{:});
if nargout == 2
    varargout = {varargout{1}(1), varargout{1}(2)};
end
end
