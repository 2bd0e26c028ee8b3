function T = cholcov(sigma)
%CHOLCOV  A factor with T' * T = SIGMA, which may be singular; empty if SIGMA is not positive semidefinite.
[T, failed] = chol(sigma);
if failed
    [V, values] = eig((sigma + sigma') / 2, 'vector');
    values = real(values);
    least = numel(values) * eps(max(abs(values)));
    T = root(values(values > least, 1)) .* real(V(:, values > least))';
    if any(values < -least)
        T = [];
    end
end
end
