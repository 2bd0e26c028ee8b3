function p = chi2cdf(x, df, varargin)
%CHI2CDF  The chi-square distribution function with DF degrees of freedom. Takes 'upper'.
p = gamcdf(x, df / 2, 2, varargin{:});
end
