function [V, values] = general_eigen(A, wants_vectors)
%GENERAL_EIGEN  Eigenvalues of any square matrix, and if wanted its eigenvectors of length one.
%#preallocated
coder.inline('never');
[B, scales] = balanced(A);
[T, V, values] = triangular_form(B, wants_vectors);
if ~wants_vectors
    return;
end
V = scales .* (V * triangular_vectors(T));
for k = 1:numel(values)
    v = V(:, k) / lane_norm(V(:, k), 2);
    [~, at] = max(abs(v));
    phase = sign(v(at(1)));
    v = v * conj(phase) * (1 - 2 * (real(phase) < 0));
    v(at) = real(v(at));
    if isreal(A) && imag(values(k)) == 0
        v = real(v);
    elseif isreal(A) && imag(values(k)) < 0
        v = conj(V(:, k - 1));
    end
    V(:, k) = v;
end
end

function X = triangular_vectors(T)
%#unchecked
n = size(T, 1);
X = complex(eye(n, class(T)));
smallest = max(eps_at_one(T) * lane_norm(T(:), Inf), realmin(class(T)));
for j = 2:n
    for k = j:-1:1
        if k < j
            gap = T(j, j) - T(k, k);
            X(k, j) = X(k, j) / (gap + smallest * (abs(gap) < smallest / 2));
        end
        for i = 1:k - 1
            X(i, j) = X(i, j) + T(i, k) * X(k, j);
        end
    end
end
end
