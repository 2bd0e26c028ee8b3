function Y = pagectranspose(X)
%PAGECTRANSPOSE  The conjugate transpose of each matrix X(:, :, k).
Y = conj(pagetranspose(X));
end
