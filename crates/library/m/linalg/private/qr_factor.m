function [A, scales, order] = qr_factor(A, pivots)
%QR_FACTOR  Householder's QR of A(:, ORDER). Gives R and, below it, the reflections; PIVOTS takes long columns first.
%#unchecked
coder.inline('never');
[m, n] = size(A);
scales = zeros(min(m, n), 1, class(A));
order = 1:n;
for k = 1:min(m, n)
    if pivots
        [~, longest] = max(sum(abs_squared(A(k:m, k:n)), 1), [], 2);
        pair = [k, k - 1 + longest(1)];
        A(:, pair) = A(:, fliplr(pair));
        order(pair) = order(fliplr(pair));
    end
    [v, scale, head] = reflector(A(k:m, k));
    A = reflect(A, v, conj(scale), k, k + 1);
    A(k:m, k) = v;
    A(k, k) = head;
    scales(k) = scale;
end
end
