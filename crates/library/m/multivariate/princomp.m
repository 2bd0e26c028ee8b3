function [coefficients, scores, variances, t_squared] = princomp(X, ~)
%PRINCOMP  The old form of pca. It gives every component, unless 'econ' follows.
[coefficients, scores, variances, t_squared] = pca(X, 'Economy', nargin > 1);
end
