function varargout = sgtitle(varargin)
%SGTITLE  Puts a title above all the axes of a figure.
varargout = graphics(nargout, 'double(1,1)', 'sgtitle', varargin{:});
end
