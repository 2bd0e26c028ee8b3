function varargout = title(varargin)
%TITLE  Puts a title, and an optional subtitle, above the axes. It may use TeX, as in '\alpha^2'.
varargout = graphics(nargout, 'double(1,1)', 'title', varargin{:});
end
