function y = sind(x)
%SIND  Sine, of degrees; exact at multiples of 90.
y = __map__(@(degrees) quarter_sine(degrees, 0), x);
end
