function y = glmval(b, X, link, varargin)
%GLMVAL  The means that the coefficients of glmfit predict for X, by the LINK 'identity', 'logit' or 'log'.
check_names({'constant'}, varargin{:});
[mean_of, ~, has_constant] = canonical_model(link, varargin{:});
y = mean_of([ones(size(X, 1), has_constant), X] * b);
end
