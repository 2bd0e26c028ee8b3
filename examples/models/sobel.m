function strength = sobel(around)
% SOBEL  How steeply the brightness changes at the centre of a 3-by-3 patch.
weights = [1 2 1];
down = sum(weights .* (around(3, :) - around(1, :)));
across = sum(weights' .* (around(:, 3) - around(:, 1)));
strength = (abs(down) + abs(across)) / 4;
end
