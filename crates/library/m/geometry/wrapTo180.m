function y = wrapTo180(x)
%WRAPTO180  Angles in degrees, moved by whole turns to between -180 and 180.
y = where(abs(x) > 180, wrapTo360(x + 180) - 180, x);
end
