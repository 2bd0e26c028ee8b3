function [azimuth, elevation] = view(varargin)
%VIEW  The direction from which axes are seen. Sets it from two angles in degrees, a vector, 2 or 3.
angles = graphics(nargout, 'double(1,2)', 'view', varargin{:});
if nargout > 0
    azimuth = angles{1}(1);
    elevation = angles{1}(2);
end
end
