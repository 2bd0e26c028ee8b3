function [V, d] = hermitian_eigen(A, wants_vectors)
%HERMITIAN_EIGEN  Ascending eigenvalues of a Hermitian matrix, and if wanted its orthonormal eigenvectors.
if __provided__('factors')
    [V, d] = __service__('dense_hermitian', 'pure', {served_type('(:,:)', A), [class(A), '(:,1)']}, A, wants_vectors);
else
    [V, d] = by_qr_steps(A, wants_vectors);
end
end

function [V, d] = by_qr_steps(A, wants_vectors)
%#unchecked
% Implicit QR steps on the tridiagonal form.
coder.inline('never');
[T, V] = hessenberg(A, wants_vectors);
n = size(A, 1);
d = real(diagonal(T));
e = real(diagonal(T(2:n, :)));
last = n;
floor_size = eps_at_one(A) ^ 2 * lane_norm(T(:), Inf);
while last > 1
    first = last;
    while first > 1 && abs(e(first - 1)) > max(eps_at_one(A) * (abs(d(first - 1)) + abs(d(first))), floor_size)
        first = first - 1;
    end
    if first == last
        last = last - 1;
        continue;
    end
    % Wilkinson's shift: the eigenvalue of the last 2-by-2 block that is nearer to its last element.
    half = (d(last - 1) - d(last)) / 2;
    x = d(first) - d(last) + e(last - 1) * (e(last - 1) / (half + (1 - 2 * (half < 0)) * hypot(half, e(last - 1))));
    bulge = e(first);
    for k = first:last - 1
        r = hypot(x, bulge);
        c = (x + (r == 0)) / (r + (r == 0));
        s = bulge / (r + (r == 0));
        if k > first
            e(k - 1) = r;
        end
        moved = s * (s * (d(k + 1) - d(k)) + 2 * c * e(k));
        x = c * s * (d(k + 1) - d(k)) + (c * c - s * s) * e(k);
        d(k) = d(k) + moved;
        d(k + 1) = d(k + 1) - moved;
        e(k) = x;
        if k < last - 1
            bulge = s * e(k + 1);
            e(k + 1) = c * e(k + 1);
        end
        V = rotate_columns(V, k, k + 1, c, s);
    end
end
[d, order] = sort(d, 1);
V = V(:, order);
end
