function [P, E] = phantom(varargin)
%PHANTOM  The N-by-N (256) head of 'Modified Shepp-Logan' (the default) or 'Shepp-Logan', or the sum of the ellipses
%   in the rows of a matrix: intensity, half axes, centre and angle.
E = [1, 0.69, 0.92, 0, 0, 0; -0.8, 0.6624, 0.874, 0, -0.0184, 0; -0.2, 0.11, 0.31, 0.22, 0, -18; ...
    -0.2, 0.16, 0.41, -0.22, 0, 18; 0.1, 0.21, 0.25, 0, 0.35, 0; 0.1, 0.046, 0.046, 0, 0.1, 0; ...
    0.1, 0.046, 0.046, 0, -0.1, 0; 0.1, 0.046, 0.023, -0.08, -0.605, 0; 0.1, 0.023, 0.023, 0, -0.606, 0; ...
    0.1, 0.023, 0.046, 0.06, -0.605, 0];
n = 256;
for k = 1:nargin
    if is_option(varargin{k}, 'shepp-logan')
        E(:, 1) = [1; -0.98; E(3:end, 1) / 10];
    elseif isscalar(varargin{k})
        n = varargin{k}(1);
    elseif ~ischar(varargin{k})
        E = varargin{k};
    end
end
P = zeros(n);
for e = E.'
    x = linspace(-1, 1, n) - e(4);
    y = linspace(1, -1, n)' - e(5);
    [c, s] = deal(cosd(e(6)), sind(e(6)));
    P = P + e(1) * (((x * c + y * s) / e(2)) .^ 2 + ((y * c - x * s) / e(3)) .^ 2 <= 1);
end
end
