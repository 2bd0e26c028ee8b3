function slopes = spline_slopes(x, Y, ends)
%SPLINE_SLOPES  The slopes at X of the spline through each column of Y. ENDS has the end slopes, or no rows.
%#unchecked
coder.inline('never');
n = numel(x);
h = diff(x, 1, 1);
secants = diff(Y, 1, 1) ./ h;
if isempty(ends) && n <= 3
    % A line or a parabola.
    curvature = (secants(end, :) - secants(1, :)) / (x(n) - x(1));
    slopes = secants(1, :) + curvature .* (2 * x - x(1) - x(2));
    return;
end
% A tridiagonal system makes the second derivative continuous.
below = [0; h(2:end, 1); 0];
middle = [1; 2 * (h(1:end - 1, 1) + h(2:end, 1)); 1];
above = [0; h(1:end - 1, 1); 0];
slopes = Y;
slopes(2:n - 1, :) = 3 * (h(2:end, 1) .* secants(1:end - 1, :) + h(1:end - 1, 1) .* secants(2:end, :));
if isempty(ends)
    [middle(1), above(1), slopes(1, :)] = not_a_knot(h(1), h(2), secants(1, :), secants(2, :));
    [middle(n), below(n), slopes(n, :)] = not_a_knot(h(n - 1), h(n - 2), secants(n - 1, :), secants(n - 2, :));
else
    slopes([1, n], :) = ends;
end
for k = 2:n
    factor = below(k) / middle(k - 1);
    middle(k) = middle(k) - factor * above(k - 1);
    slopes(k, :) = slopes(k, :) - factor * slopes(k - 1, :);
end
slopes(n, :) = slopes(n, :) / middle(n);
for k = n - 1:-1:1
    slopes(k, :) = (slopes(k, :) - above(k) * slopes(k + 1, :)) / middle(k);
end
end

function [own, neighbour, value] = not_a_knot(outer, inner, outer_secant, inner_secant)
own = inner;
neighbour = outer + inner;
value = ((outer + 2 * neighbour) * inner * outer_secant + outer ^ 2 * inner_secant) / neighbour;
end
