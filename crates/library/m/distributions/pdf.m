function y = pdf(name, x, varargin)
%PDF  The density of a named distribution, such as 'Normal' or 'Poisson', with the parameters that follow.
y = feval(distribution_function(name, 1), x, varargin{:});
end
