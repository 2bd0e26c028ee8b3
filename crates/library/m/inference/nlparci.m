function interval = nlparci(beta, residual, varargin)
%NLPARCI  Intervals at the level 'Alpha' (0.05) for the coefficients of nlinfit, from its 'Jacobian' or its 'Covar'.
df = numel(residual) - numel(beta);
if has_option('covar', varargin{:})
    C = option_value('covar', [], varargin{:});
else
    J = full(option_value('jacobian', varargin{1}, varargin{:}));
    C = inv(J' * J) * sumsq(residual(:), 1) / df;
end
interval = beta(:) + [1, -1] .* tinv(option_value('alpha', 0.05, varargin{:}) / 2, df) .* root(diagonal(C));
end
