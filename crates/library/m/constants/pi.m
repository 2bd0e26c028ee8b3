function p = pi()
%PI  The circumference of a circle divided by its diameter.
p = 3.141592653589793;
end
