function [R, positions] = radon(I, degrees)
%RADON  The projections of an image at these angles (0 to 179), a column each, and the position of each row.
%#preallocated
if nargin < 2
    degrees = 0:179;
end
centre = floor(([size(I, 1), size(I, 2)] + 1) / 2);
reach = ceil(norm([size(I, 1), size(I, 2)] - centre)) + 1;
positions = (-reach:reach)';
R = zeros(2 * reach + 1, numel(degrees));
for k = 1:numel(degrees)
    [c, s] = deal(cosd(double(degrees(k))), sind(double(degrees(k))));
    % Each quarter of a pixel is shared between the two nearest bins.
    for j = 0.75:0.5:size(I, 2) + 0.25
        for i = 0.75:0.5:size(I, 1) + 0.25
            at = (j - centre(2)) * c + (centre(1) - i) * s + reach + 1;
            mass = double(I(round(i), round(j))) / 4;
            R(floor(at), k) = R(floor(at), k) + mass * (floor(at) + 1 - at);
            R(floor(at) + 1, k) = R(floor(at) + 1, k) + mass * (at - floor(at));
        end
    end
end
end
