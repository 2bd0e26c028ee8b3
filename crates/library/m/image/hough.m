function [H, theta, rho] = hough(BW, varargin)
%HOUGH  Counts the pixels on each line RHO = x * cosd(THETA) + y * sind(THETA). Takes 'RhoResolution' and 'Theta'.
check_names({'rhoresolution', 'theta'}, varargin{:});
theta = reshape(option_value('theta', -90:89, varargin{:}), 1, []);
step = option_value('rhoresolution', 1, varargin{:});
reach = ceil(hypot(size(BW, 1) - 1, size(BW, 2) - 1) / step);
rho = (-reach:reach) * step;
[y, x] = find(BW);
votes = @(angle) bin_counts(round(((x - 1) * cosd(angle) + (y - 1) * sind(angle)) / step + reach) + 1, numel(rho));
H = __lanes__(@(angle) votes(angle(1)), theta, 1, numel(rho));
end
