function varargout = suptitle(varargin)
%SUPTITLE  Puts a title above all the axes of a figure, as sgtitle does.
varargout = graphics(nargout, 'double(1,1)', 'sgtitle', varargin{:});
end
