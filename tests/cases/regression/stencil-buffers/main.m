function main
for n = [2 23]
    for steps = [0 1 4]
        relax(n, steps);
    end
end
end

function relax(n, steps)
first = sin((1:n)' * (1:n));
weights = mod(reshape(1:n*n, n, n), 7);
U = first;
for t = 1:steps
    U(2:end-1, 2:end-1) = (U(1:end-2, 2:end-1) + U(3:end, 2:end-1) + U(2:end-1, 1:end-2) + U(2:end-1, 3:end)) / 4;
    U(1, 1) = t;
end
fprintf('%.6g ', sum(U(:) .* weights(:)));

% The second array brings its own border.
U = first; V = ones(n);
for t = 1:steps
    for j = 2:n-1
        for i = 2:n-1
            V(i, j) = (U(i-1, j) + U(i+1, j) + U(i, j-1) + U(i, j+1)) / 4;
        end
    end
    U = V;
end
fprintf('%.6g ', sum(U(:) .* weights(:)));

U = first; change = Inf; count = 0;
while change > 0.05 && count < 10 * steps
    old = U;
    U(2:n-1, :) = (old(1:n-2, :) + old(3:n, :) + 2 * old(2:n-1, :)) / 4;
    change = max(abs(U(:) - old(:)));
    count = count + 1;
end
fprintf('%d %.6g ', count, sum(U(:) .* weights(:)));

% Gauss-Seidel reads what it has just written.
U = first;
for t = 1:steps
    for i = 2:n-1
        for j = 2:n-1
            U(i, j) = (U(i-1, j) + U(i+1, j) + U(i, j-1) + U(i, j+1)) / 4;
        end
    end
end
fprintf('%.6g\n', sum(U(:) .* weights(:)));
end
