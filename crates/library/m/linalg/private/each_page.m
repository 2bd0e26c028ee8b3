function Z = each_page(f, height, width, X, Y)
%EACH_PAGE  The HEIGHT-by-WIDTH results of F for each matrix of X and of Y. Further dimensions expand implicitly.
%#preallocated
rank = max([__rank__(X), __rank__(Y), 3]);
x = extents(X, rank);
y = extents(Y, rank);
numbers = @(sizes) reshape(1:prod([sizes{3:end}]), 1, 1, sizes{3:end});
of_x = numbers(x) + 0 * numbers(y);
of_y = numbers(y) + 0 * numbers(x);
Z = zeros(height, width, numel(of_x), class(zero_of(X, Y)));
for k = 1:numel(of_x)
    Z(:, :, k) = f(X(:, :, of_x(k)), Y(:, :, of_y(k)));
end
z = extents(of_x, rank);
Z = reshape(Z, height, width, z{3:end});
end
