function alpha(varargin)
%ALPHA  Sets the opacity, from 0 to 1, of the faces and images of the axes or of the given objects.
graphics(0, '', 'alpha', varargin{:});
end
