function p = normcdf(x, varargin)
%NORMCDF  The normal distribution function, for mean MU (0) and standard deviation SIGMA (1). Takes 'upper'.
z = __map__(@standardised, x - parameter(1, 0, varargin{:}), parameter(2, 1, varargin{:}));
p = erfc(choose(has_option('upper', varargin{:}), 1, -1) * z / sqrt(2)) / 2;
end

function z = standardised(offset, sigma)
z = (offset + (sigma == 0 && offset == 0)) / choose(sigma < 0, NaN + sigma, sigma);
end
