function y = wrapTo2Pi(x)
%WRAPTO2PI  Angles in radians, moved by whole turns to between 0 and 2 * pi.
y = wrapped_angle(x, 2 * pi);
end
