function s = singular_values(A, in_order)
%SINGULAR_VALUES  The singular values of a matrix: largest first if IN_ORDER, and else in any order.
if __provided__('factors')
    type = served_type('(:,:)', A);
    [~, s, ~] = __service__('dense_svd', 'pure', {type, [class(A), '(:,1)'], type}, A, false, true);
    return;
end
s = vecnorm(orthogonalise(choose(size(A, 1) < size(A, 2), A', A)), 2, 1).';
if in_order
    s = sort(s, 1, 'descend');
end
end
