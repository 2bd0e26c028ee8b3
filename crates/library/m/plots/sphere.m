function varargout = sphere(n)
%SPHERE  The x, y and z of a unit sphere with N-by-N faces (20). With no outputs, it draws them.
if nargin < 1
    n = 20;
end
steps = (-n:2:n) / n;
radius = cospi(steps.' / 2);
varargout = surface_or_outputs(nargout, radius .* cospi(steps), radius .* sinpi(steps), sinpi(steps.' / 2) .* ones(1, n + 1));
end
