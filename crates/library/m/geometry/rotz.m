function R = rotz(degrees)
%ROTZ  The matrix that turns about the z axis by an angle in degrees.
R = [cosd(degrees), -sind(degrees), 0; sind(degrees), cosd(degrees), 0; 0, 0, 1];
end
