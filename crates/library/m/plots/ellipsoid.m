function varargout = ellipsoid(xc, yc, zc, xr, yr, zr, varargin)
%ELLIPSOID  The x, y and z of an ellipsoid with a centre, semi-axes and N-by-N faces (20). With no outputs, it draws
%   them.
[x, y, z] = sphere(varargin{:});
varargout = surface_or_outputs(nargout, xc + xr * x, yc + yr * y, zc + zr * z);
end
