function p = wblcdf(x, varargin)
%WBLCDF  The Weibull distribution function with scale A (1) and shape B (1). Takes 'upper'.
p = where_valid(@(x, a, b) exponential_tail(max(x / a, 0) ^ b, varargin{:}), @(~, a, b) a > 0 && b > 0, x, ...
    parameter(1, 1, varargin{:}), parameter(2, 1, varargin{:}));
end
