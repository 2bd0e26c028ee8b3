function y = wrapToPi(x)
%WRAPTOPI  Angles in radians, moved by whole turns to between -pi and pi.
y = where(abs(x) > pi, wrapTo2Pi(x + pi) - pi, x);
end
