function Z = each_page(f, height, width, X, Y)
%EACH_PAGE  The HEIGHT-by-WIDTH results of F for each matrix of X and of Y. Further dimensions expand implicitly.
%#preallocated
[of_x, of_y] = page_numbers(X, Y);
Z = zeros(height, width, numel(of_x), class(zero_of(X, Y)));
for k = 1:numel(of_x)
    Z(:, :, k) = f(X(:, :, of_x(k)), Y(:, :, of_y(k)));
end
z = extents(of_x, max(__rank__(of_x), 3));
Z = reshape(Z, height, width, z{3:end});
end
