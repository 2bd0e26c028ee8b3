function [azimuth, elevation, r] = cart2sph(x, y, z)
%CART2SPH  Cartesian to spherical coordinates.
flat = hypot(x, y);
azimuth = atan2(y, x);
elevation = atan2(z, flat);
r = hypot(flat, z);
end
