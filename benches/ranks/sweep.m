function sweep(n, steps, rows)
% A Monte Carlo study of N noisy oscillators, whose iterations take from nothing to twice STEPS steps.
% Each has a column of ROWS numbers as its input.
A = rand(rows, n);
final = zeros(1, n);
escapes = 0;
tic;
parfor i = 1:n
    stiffness = mean(A(:, i));
    x = 0;
    v = 0;
    for k = 1:floor(2 * steps * i / n)
        v = 0.99 * v - 0.1 * stiffness * sin(x) + 0.05 * randn;
        x = x + 0.1 * v;
    end
    final(i) = x;
    escapes = escapes + (abs(x) > pi);
end
fprintf('%.6f %d %.12g\n', toc, escapes, sum(final));
end
