function x = wblinv(p, varargin)
%WBLINV  The inverse of wblcdf.
x = where_valid(@(p, a, b) a * abs(log1p(-p)) ^ (1 / b), @(p, a, b) p >= 0 && p <= 1 && a > 0 && b > 0, p, ...
    parameter(1, 1, varargin{:}), parameter(2, 1, varargin{:}));
end
