function y = angle(z)
%ANGLE  The phase of each element, in radians from -pi to pi.
y = atan2(imag(z), real(z));
end
