function v = gridIterate(obstacle, v)
%GRIDITERATE  One sweep of a potential field for path planning: 0 at an obstacle (1), and 1 at the goal (-1).
[nx, ny, nz] = size(v);
for i = 2:nx - 1
    for j = 2:ny - 1
        for k = 2:nz - 1
            if obstacle(i, j, k) == 1
                v(i, j, k) = 0;
            elseif obstacle(i, j, k) == -1
                v(i, j, k) = 1;
            else
                around = v(i - 1, j, k) + v(i + 1, j, k) + v(i, j - 1, k) + v(i, j + 1, k) + ...
                    v(i, j, k - 1) + v(i, j, k + 1);
                v(i, j, k) = around * (1 / 6);
            end
        end
    end
end
end
