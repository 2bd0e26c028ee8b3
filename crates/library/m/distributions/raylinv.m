function x = raylinv(p, varargin)
%RAYLINV  The inverse of raylcdf.
x = wblinv(p, sqrt(2) * parameter(1, 1, varargin{:}), 2);
end
