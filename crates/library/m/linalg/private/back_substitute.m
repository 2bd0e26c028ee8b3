function X = back_substitute(U, X)
%BACK_SUBSTITUTE  Solves for X with the upper triangle of U, as many rows of it as X has.
%#unchecked
for j = 1:size(X, 2)
    for k = size(X, 1):-1:1
        known = X(k, j) / U(k, k);
        X(k, j) = known;
        if known ~= 0
            for i = 1:k - 1
                X(i, j) = X(i, j) - U(i, k) * known;
            end
        end
    end
end
end
