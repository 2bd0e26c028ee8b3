function y = wrapTo360(x)
%WRAPTO360  Angles in degrees, moved by whole turns to between 0 and 360.
y = wrapped_angle(x, 360);
end
