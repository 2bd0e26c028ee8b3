function n = namelengthmax()
%NAMELENGTHMAX  The length of the longest name.
n = 63;
end
