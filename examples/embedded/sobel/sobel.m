function [strength, direction] = sobel(picture)
%SOBEL  The length and the angle of the gradient at each inner pixel.
down = picture(3:end, :) - picture(1:end - 2, :);
across = picture(:, 3:end) - picture(:, 1:end - 2);
gy = down(:, 1:end - 2) + 2 * down(:, 2:end - 1) + down(:, 3:end);
gx = across(1:end - 2, :) + 2 * across(2:end - 1, :) + across(3:end, :);
strength = sqrt(gx.^2 + gy.^2);
direction = atan2(gy, gx);
end
