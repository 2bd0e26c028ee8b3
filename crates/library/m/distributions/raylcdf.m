function p = raylcdf(x, varargin)
%RAYLCDF  The Rayleigh distribution function with scale B (1). Takes 'upper'.
p = wblcdf(x, sqrt(2) * parameter(1, 1, varargin{:}), 2, tail_name(varargin{:}));
end
