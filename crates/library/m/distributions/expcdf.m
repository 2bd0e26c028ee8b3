function p = expcdf(x, varargin)
%EXPCDF  The exponential distribution function with mean MU (1). Takes 'upper'.
p = wblcdf(x, parameter(1, 1, varargin{:}), 1, tail_name(varargin{:}));
end
