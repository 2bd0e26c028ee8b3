function y = heaviside(x)
%HEAVISIDE  0 below zero, 1 above, and one half at it.
y = (1 + sign(x)) / 2;
end
