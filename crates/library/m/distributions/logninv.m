function x = logninv(p, varargin)
%LOGNINV  The inverse of logncdf.
x = exp(norminv(p, varargin{:}));
end
