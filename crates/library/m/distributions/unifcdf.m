function p = unifcdf(x, varargin)
%UNIFCDF  The uniform distribution function from A (0) to B (1). Takes 'upper'.
p = where_valid(@(x, a, b) clip(choose(has_option('upper', varargin{:}), b - x, x - a) / (b - a), 0, 1), ...
    @(~, a, b) a < b, x, parameter(1, 0, varargin{:}), parameter(2, 1, varargin{:}));
end
