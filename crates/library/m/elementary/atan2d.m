function y = atan2d(a, b)
%ATAN2D  The angle of the point (B, A), in degrees from -180 to 180.
y = atan2(a, b) * (180 / pi);
end
