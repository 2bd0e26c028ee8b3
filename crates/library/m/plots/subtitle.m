function varargout = subtitle(varargin)
%SUBTITLE  Puts a line of text below the title.
varargout = graphics(nargout, 'double(1,1)', 'subtitle', varargin{:});
end
