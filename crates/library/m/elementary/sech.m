function y = sech(x)
%SECH  Hyperbolic secant.
y = 1 ./ cosh(x);
end
