function x = norminv(p, varargin)
%NORMINV  The inverse of normcdf.
sigma = parameter(2, 1, varargin{:});
x = parameter(1, 0, varargin{:}) - where(sigma > 0, sigma, NaN) .* sqrt(2) .* erfcinv(2 * p);
end
