function x = icdf(name, p, varargin)
%ICDF  The inverse of cdf.
x = feval(distribution_function(name, 3), p, varargin{:});
end
