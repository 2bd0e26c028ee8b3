function varargout = ylabel(varargin)
%YLABEL  Labels the y axis.
varargout = graphics(nargout, 'double(1,1)', 'ylabel', varargin{:});
end
