function y = csc(x)
%CSC  Cosecant, of radians.
y = 1 ./ sin(x);
end
