function y = quarter_sine(degrees, quarters)
%QUARTER_SINE  The sine of a scalar angle in degrees plus some quarter turns.
n = round(degrees / 90);
radians = (degrees - 90 * n) * (pi / 180);
quadrant = mod(n + quarters, 4);
if quadrant == 0 || quadrant == 2
    y = sin(radians);
else
    y = cos(radians);
end
if quadrant >= 2
    y = 0 - y;
end
end
