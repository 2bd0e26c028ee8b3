function J = warped_image(I, source, m, n, method, fill)
%WARPED_IMAGE  An M-by-N image with the values of I at [X, Y] = SOURCE(column, row); FILL lies around I.
J = __generate__(@(i, j, plane) value_at(I, source, i, j, plane, method, double(fill(min(plane, end)))), ...
    m, n, size(I, 3));
J = __cast__(choose(islogical(I), round(J) > 0, J), class(I));
if __rank__(I) == 2
    J = reshape(J, m, n);
end
end

function v = value_at(I, source, i, j, plane, method, fill)
[x, y] = source(j, i);
reach = resampling_kernel(method);
v = fill;
if x > -reach && x < size(I, 2) + 1 + reach && y > -reach && y < size(I, 1) + 1 + reach
    for column = max(floor(x - reach) + 1, 1):min(floor(x + reach), size(I, 2))
        for row = max(floor(y - reach) + 1, 1):min(floor(y + reach), size(I, 1))
            weight = resampling_kernel(method, x - column) * resampling_kernel(method, y - row);
            v = v + weight * (double(I(row, column, plane)) - fill);
        end
    end
end
end
