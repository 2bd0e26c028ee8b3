function R = rotx(degrees)
%ROTX  The matrix that turns about the x axis by an angle in degrees.
R = circshift(rotz(degrees), [1, 1]);
end
