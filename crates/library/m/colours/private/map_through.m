function map = map_through(stops, n)
%MAP_THROUGH  N colours that pass evenly through the rows of STOPS.
place = map_ramp(n) * (size(stops, 1) - 1);
below = min(floor(place), size(stops, 1) - 2);
map = stops(below + 1, :) + (stops(below + 2, :) - stops(below + 1, :)) .* (place - below);
end
