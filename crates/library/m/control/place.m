function [K, digits, message] = place(A, B, poles)
%PLACE  A feedback that gives A - B * K these POLES. With several inputs it keeps the eigenvectors well apart.
%   Further results are how many DIGITS of the poles are right, and a MESSAGE if one is over 10% off.
if iscolumn(B)
    K = acker(A, B, poles);
else
    K = robust_gain(A, B, poles);
end
if nargout > 1
    miss = max(min(abs(eig(A - B * K) - poles(:).'), [], 1) ./ max(abs(poles(:).'), eps));
    digits = min(floor(-log10(miss)), 15);
    message = choose(miss > 0.1, 'Some poles are more than 10% from where they should be.', '');
end
end

function K = robust_gain(A, B, poles)
%#preallocated
n = size(A, 1);
poles = cplxpair(poles(:));
V = complex(zeros(n + size(B, 2), n));
for sweep = 1:5
    for k = find(imag(poles) <= 0).'
        % Of the vectors that feedback can give this pole, the one that is farthest from the others' span.
        N = null([A - poles(k) * eye(n), -B]);
        [~, ~, W] = svd(null(V(1:n, [1:k - 1, k + 1:n])')' * N(1:n, :));
        V(:, k) = N * (W * [1; choose(imag(poles(k)) < 0 && sweep == 1, 1i, 0) * eye(size(W, 1) - 1, 1)]);
        if imag(poles(k)) < 0
            V(:, k + 1) = conj(V(:, k));
        end
    end
end
K = real(V(n + 1:end, :) / V(1:n, :));
end
