function R = roty(degrees)
%ROTY  The matrix that turns about the y axis by an angle in degrees.
R = circshift(rotz(degrees), [2, 2]);
end
