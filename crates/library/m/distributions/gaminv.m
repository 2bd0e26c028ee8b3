function x = gaminv(p, a, varargin)
%GAMINV  The inverse of gamcdf.
x = where_valid(@(p, a, b) b * gammaincinv(p, a), @(~, a, b) a > 0 && b > 0, p, a, parameter(1, 1, varargin{:}));
end
