function y = cospi(x)
%COSPI  cos(pi * X); exact at multiples of one half.
y = cosd(180 * rem(x, 2));
end
