function timings(scale, reps)
%TIMINGS  Prints the name, checksum, and least elapsed and processor seconds of ten of the library's jobs.
%   SCALE multiplies every extent.
extent = @(n) ceil(n * scale);
A = noise(extent(1900), extent(1900));
timed('product', reps, A, @(A) A * A);
A = noise(extent(2400), extent(2400));
timed('backslash', reps, A + 50 * eye(size(A)), @(A) A \ ones(size(A, 1), 1));
A = noise(extent(3000), extent(3000));
timed('chol', reps, A + A' + 300 * eye(size(A)), @chol);
A = noise(extent(1000), extent(1000));
timed('eig', reps, A + A', @eigenvectors);
timed('svd', reps, noise(extent(750), extent(750)), @singular_vectors);
timed('fft', reps, noise(extent(3000) ^ 2, 1), @fft);
timed('sort', reps, noise(extent(1100) ^ 2, 1), @sort);
kernel = noise(11, 11);
timed('conv2', reps, noise(extent(3000), extent(3000)), @(A) conv2(A, kernel, 'same'));
timed('filter', reps, noise(extent(4000) ^ 2, 1), @(x) filter([0.02 0.08 0.12 0.08 0.02], [1 -1.5 1.2 -0.45 0.07], x));
n = extent(280);
T = spdiags(ones(n, 1) * [-1 2 -1], -1:1, n, n);
timed('sparse', reps, kron(T, speye(n)) + kron(speye(n), T), @(A) A \ ones(n * n, 1));
end

function timed(name, reps, input, job)
checksum = 0;
seconds = [Inf, Inf];
for rep = 1:reps
    % No repetition can reuse the work of the last.
    input(1, 1) = input(1, 1) + 1;
    used = cputime;
    start = tic;
    result = job(input);
    seconds = min(seconds, [toc(start), cputime - used]);
    checksum = checksum + sum(abs(result(:)));
end
fprintf('%s %.10g %.6f %.6f\n', name, checksum, seconds);
end

function A = noise(m, n)
A = reshape(mod(1e4 * sin((1:m * n)'), 1) - 0.5, m, n);
end

function V = eigenvectors(A)
[V, D] = eig(A);
V(1) = abs(V(1)) + abs(D(1));
end

function U = singular_vectors(A)
[U, S, V] = svd(A);
U(1) = S(1) * abs(V(1));
end
