function p = cdf(name, x, varargin)
%CDF  The distribution function of a named distribution; see pdf.
p = feval(distribution_function(name, 2), x, varargin{:});
end
