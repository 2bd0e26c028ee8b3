function Y = polyvalm(p, X)
%POLYVALM  The polynomial with coefficients P of a square matrix.
require_square(X);
Y = __full__(zero_of(p, X), size(X));
for k = 1:numel(p)
    Y = Y * X + p(k) * eye(size(X));
end
end
