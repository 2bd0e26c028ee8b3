function y = csch(x)
%CSCH  Hyperbolic cosecant.
y = 1 ./ sinh(x);
end
