function p = logncdf(x, varargin)
%LOGNCDF  The lognormal distribution function; see lognpdf. Takes 'upper'.
p = normcdf(reallog(clip(x, 0, Inf)), varargin{:});
end
