function [Y, slopes] = deval(solution, times, components)
%DEVAL  The SOLUTION of an ode solver at each of the TIMES, a column for each, and its derivative.
%   COMPONENTS picks rows.
%#preallocated
if isnumeric(solution)
    [solution, times] = deal(times, solution);
end
x = solution.x;
n = size(solution.y, 1);
if any(times(:) < min(x) | times(:) > max(x))
    __fault__('MATLAB:deval:SolOutsideInterval', 'A time is outside the interval of the solution.');
end
Y = zeros(n, numel(times), 'like', solution.y);
slopes = Y;
steps = min(lookup(x, times), numel(x) - 1);
for j = 1:numel(times)
    h = real(solution.idata(1, steps(j)));
    P = reshape(solution.idata(2:end, steps(j)), n, 5);
    s = (times(j) - x(steps(j))) / h;
    Y(:, j) = solution.y(:, steps(j)) + P * s .^ (1:5)';
    slopes(:, j) = P * ((1:5)' .* s .^ (0:4)') / h;
end
if nargin > 2
    Y = Y(components, :);
    slopes = slopes(components, :);
end
end
