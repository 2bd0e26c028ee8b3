function y = tand(x)
%TAND  Tangent, of degrees; infinite at odd multiples of 90.
y = sind(x) ./ cosd(x);
end
