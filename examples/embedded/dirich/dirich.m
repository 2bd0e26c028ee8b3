function u = dirich(edge)
%DIRICH  Solves Laplace's equation on a square with one side held at edge, by successive over-relaxation.
n = numel(edge);
u = zeros(n, n);
u(1, :) = edge;
w = 4 / (2 + sqrt(4 - (2 * cos(pi / (n - 1)))^2));
for sweep = 1:20
    for j = 2:n - 1
        for i = 2:n - 1
            residual = u(i, j + 1) + u(i, j - 1) + u(i + 1, j) + u(i - 1, j) - 4 * u(i, j);
            u(i, j) = u(i, j) + w * residual / 4;
        end
    end
end
end
