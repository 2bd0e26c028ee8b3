function p = gamcdf(x, a, varargin)
%GAMCDF  The gamma distribution function with shape A and scale B (1). Takes 'upper'.
p = where_valid(@(x, a, b) gammainc(max(x, 0) / b, a, tail_name(varargin{:})), @(~, a, b) a >= 0 && b > 0, x, a, ...
    parameter(1, 1, varargin{:}));
end
