function main
for n = [3 40]
    v = sin(1:n);
    v(2:end) = v(1:end-1) .* 2 + exp(v(2:end));
    v(1:end-1) = v(1:end-1) + cos(v(1:end-1));
    v(end:-1:1) = v + 1;
    A = sin((1:n)' * (1:n)) + n * eye(n);
    for k = 1:n-1
        A(k+1:n, k) = A(k+1:n, k) / A(k, k);
        A(k+1:n, k+1:n) = A(k+1:n, k+1:n) - A(k+1:n, k) * A(k, k+1:n);
    end
    for i = 1:n
        A(i, :) = A(i, :) - 0.5 * A(2, :);
        A(:, i) = A(:, i) / A(3, i);
    end
    fprintf('%.6g %.6g\n', sum(v .* (1:n)), sum(A(:) .* mod((1:n*n)', 7)));
end
end
