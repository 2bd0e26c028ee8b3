function varargout = xlabel(varargin)
%XLABEL  Labels the x axis.
varargout = graphics(nargout, 'double(1,1)', 'xlabel', varargin{:});
end
