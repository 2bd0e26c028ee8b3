function [A, V] = orthogonalise(A)
%ORTHOGONALISE  Rotates pairs of columns until all are orthogonal (one-sided Jacobi). The result is A * V.
%#unchecked
coder.inline('never');
[m, n] = size(A);
V = eye(n * (nargout > 1), class(A));
tolerance = root(m) * eps_at_one(A);
% Scaling keeps the squares within range.
scale = lane_norm(A(:), Inf);
if ~(scale > 0 && scale < Inf)
    return;
end
scale = 2 ^ floor(log2(scale));
A = A / scale;
for sweep = 1:60
    settled = true;
    for p = 1:n - 1
        for q = p + 1:n
            pp = zero_of(A);
            qq = pp;
            pq = pp;
            parfor i = 1:m
                pp = pp + abs_squared(A(i, p));
                qq = qq + abs_squared(A(i, q));
                pq = pq + conj(A(i, p)) * A(i, q);
            end
            if abs(pq) > tolerance * root(pp * qq) && abs(pq) > realmin(class(A))
                settled = false;
                ratio = (qq - pp) / (2 * abs(pq));
                t = (1 - 2 * (ratio < 0)) / (abs(ratio) + hypot(1, ratio));
                c = 1 / hypot(1, t);
                s = -c * t * conj(pq) / abs(pq);
                A = rotate_columns(A, p, q, c, s);
                if nargout > 1
                    V = rotate_columns(V, p, q, c, s);
                end
            end
        end
    end
    if settled
        break;
    end
end
A = A * scale;
end
