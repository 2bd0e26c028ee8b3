function [index, map] = ssim(A, reference, varargin)
%SSIM  The structural similarity of two grey images, and its value around each pixel. Takes 'DynamicRange', 'Radius'.
check_names({'dynamicrange', 'radius'}, varargin{:});
radius = option_value('radius', 1.5, varargin{:});
constants = ([0.01, 0.03] * option_value('dynamicrange', diff(getrangefromclass(A)), varargin{:})) .^ 2;
[x, y] = deal(double(as_matrix(A)), double(as_matrix(reference)));
local = imgaussfilt(cat(3, x, y, x .^ 2 + y .^ 2, x .* y), radius, 'FilterSize', 2 * ceil(3 * radius) + 1);
product = local(:, :, 1) .* local(:, :, 2);
squares = local(:, :, 1) .^ 2 + local(:, :, 2) .^ 2;
map = (2 * product + constants(1)) .* (2 * (local(:, :, 4) - product) + constants(2)) ./ ...
    ((squares + constants(1)) .* (local(:, :, 3) - squares + constants(2)));
index = mean2(map);
end
