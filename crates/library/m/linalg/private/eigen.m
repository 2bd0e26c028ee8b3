function [V, values] = eigen(A, wants_vectors)
%EIGEN  The eigenvalues of any finite square matrix, and if wanted its eigenvectors of length one.
if __provided__('factors')
    type = ['complex ', class(A)];
    [V, values] = __service__('dense_eigen', 'pure', {[type, '(:,:)'], [type, '(:,1)']}, A, wants_vectors);
elseif ishermitian(A)
    [V, values] = hermitian_eigen(A, wants_vectors);
else
    [V, values] = general_eigen(A, wants_vectors);
end
end
