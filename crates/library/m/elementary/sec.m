function y = sec(x)
%SEC  Secant, of radians.
y = 1 ./ cos(x);
end
