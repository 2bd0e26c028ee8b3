function m = geomean(x, varargin)
%GEOMEAN  The geometric mean. Takes the arguments of mean.
m = exp(mean(reallog(x), varargin{:}));
end
