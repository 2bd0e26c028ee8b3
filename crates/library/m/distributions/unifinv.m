function x = unifinv(p, varargin)
%UNIFINV  The inverse of unifcdf.
x = where_valid(@(p, a, b) a + p * (b - a), @(p, a, b) p >= 0 && p <= 1 && a <= b, p, parameter(1, 0, varargin{:}), ...
    parameter(2, 1, varargin{:}));
end
