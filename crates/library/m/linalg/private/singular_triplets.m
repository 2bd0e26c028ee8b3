function [U, s, V] = singular_triplets(A, is_thin)
%SINGULAR_TRIPLETS  The singular values S, largest first, and their vectors: all, or if IS_THIN one for each value.
if __provided__('factors')
    type = served_type('(:,:)', A);
    [U, s, V] = __service__('dense_svd', 'pure', {type, [class(A), '(:,1)'], type}, A, true, is_thin);
    return;
end
[m, n] = size(A);
[U, s, V] = of_tall(choose(m < n, A', A), choose(is_thin, min(m, n), max(m, n)));
if m < n
    [U, V] = deal(V, U);
end
end

function [U, s, V] = of_tall(A, width)
%#unchecked
coder.inline('never');
[W, V] = orthogonalise(A);
[s, order] = sort(vecnorm(W, 2, 1).', 1, 'descend');
V = V(:, order);
% The columns are orthogonal already, so QR only scales them, and supplies those that are zero or missing.
[F, scales] = qr_factor(W(:, order), false);
U = qr_basis(F, scales, width);
for k = 1:numel(s)
    if real(F(k, k)) < 0
        U(:, k) = -U(:, k);
    end
end
end
