function varargout = cylinder(radii, n)
%CYLINDER  The x, y and z of a surface of height 1 with the given RADII ([1 1]) and N faces around it (20). With no
%   outputs, it draws them.
if nargin < 1
    radii = 1;
end
if nargin < 2
    n = 20;
end
radius = radii(:) .* ones(max(numel(radii), 2), 1);
turns = 2 * (0:n) / n;
heights = (0:numel(radius) - 1).' / (numel(radius) - 1);
varargout = surface_or_outputs(nargout, radius .* cospi(turns), radius .* sinpi(turns), heights .* ones(1, n + 1));
end
