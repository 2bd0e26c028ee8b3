function y = humps(x)
%HUMPS  A sample function with peaks near 0.3 and 0.9.
y = 1 ./ ((x - 0.3) .^ 2 + 0.01) + 1 ./ ((x - 0.9) .^ 2 + 0.04) - 6;
end
