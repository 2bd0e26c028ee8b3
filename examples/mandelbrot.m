% Draws the Mandelbrot set, and estimates its area from a finer grid.
%   fauve run examples/mandelbrot.m
limit = 200;

shades = ' .:-=+*#%@';
picture = escape_times(linspace(-2, 0.6, 72), linspace(-1.1, 1.1, 23), limit);
disp(shades(1 + floor(9 * log(picture) / log(limit))));

n = 1500;
inside = escape_times(linspace(-2, 0.6, n), linspace(-1.3, 1.3, n), limit) == limit;
fprintf('the set covers an area of about %.2f\n', 2.6^2 * mean(inside(:)));

function steps = escape_times(x, y, limit)
% How many steps the orbit of each point x + iy stays within the circle of radius 2.
steps = zeros(numel(y), numel(x));
for column = 1:numel(x)
    for row = 1:numel(y)
        c = complex(x(column), y(row));
        z = c;
        k = 1;
        while k < limit && real(z)^2 + imag(z)^2 <= 4
            z = z^2 + c;
            k = k + 1;
        end
        steps(row, column) = k;
    end
end
end
