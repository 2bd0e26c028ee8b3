% sort, conv2, filter, fft2 and backslash at sizes that reach their buckets, tiles and threads.
x = round(1e3 * sin((1:70000)' .^ 2)) .* 10 .^ mod((1:70000)', 7); x(5:999:end) = NaN; x([7 70]) = [Inf -Inf]; x(9:50:end) = -0; pick = @(v) v(1:997:end)';
[y, up] = sort(x); [z, down] = sort(x, 'descend'); show(pick(y), pick(up), pick(z), pick(down), sum(up .* (1:70000)' .^ 0.5))
[~, few] = sort(varying(single([3 NaN -1 3 0])), 'descend'); show(few, sort(varying('sorted')), sort(varying(int8([5 -3; 2 9])), 2), pick(sort(1:3000)'))
A = sin((1:150)' * (1:90)); K = cos((1:9)' * (1:6)); total = @(Y) [size(Y), sum(Y(:) .* sqrt(1:numel(Y))')];
show(total(conv2(A, K)), total(conv2(A, K, 'same')), total(conv2(A, K, 'valid')), total(conv2(K, A, 'same')), total(conv2(A(1, :), K(1, :))), total(conv(A(:), A(:, 1))))
show(total(convn(reshape(A, 50, 30, 9), reshape(K, 3, 6, 3), 'same')), total(conv2(A, K * 1i)), total(filter(K(:), 2, A)), total(filter(K(1, :), 1, A, [], 2)), total(filter([1 2], [1 0.5], A)))
expect(conv2(single(A), K), single(conv2(A, K)), 1e-4); r = A(1:1500)'; expect(xcorr(r), conv(r, flipud(r)), 1e-9)
X = sin((1:300)' * (1:250)); expect(ifft2(fft2(X)), X); S = X' * X + eye(250); expect(S * (S \ X'), X', 1e-9); expect((S + X(1:250, :)) \ (S + X(1:250, :)), eye(250), 1e-7)
