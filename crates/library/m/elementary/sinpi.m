function y = sinpi(x)
%SINPI  sin(pi * X); exact at multiples of one half.
y = sind(180 * rem(x, 2));
end
