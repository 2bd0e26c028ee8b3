function y = sinc(x)
%SINC  sin(pi * X) ./ (pi * X), and 1 at 0.
y = (sin(pi * x) + (x == 0)) ./ (pi * x + (x == 0));
end
