function [facets, volume] = convhulln(P, ~)
%CONVHULLN  The facets of the convex hull of the rows of P, each a row of point numbers, and its volume.
facets = hull_facets(double(P));
volume = 0;
centre = mean(double(P), 1);
for corners = facets.'
    volume = volume + abs(det(P(corners, :) - centre)) / factorial(size(P, 2));
end
end
