function y = cosd(x)
%COSD  Cosine, of degrees; exact at multiples of 90.
y = __map__(@(degrees) quarter_sine(degrees, 1), x);
end
