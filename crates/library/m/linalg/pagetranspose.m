function Y = pagetranspose(X)
%PAGETRANSPOSE  Transposes each matrix X(:, :, k).
Y = permute(X, [2, 1, 3:__rank__(X)]);
end
