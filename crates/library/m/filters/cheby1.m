function varargout = cheby1(order, ripple, edge, varargin)
%CHEBY1  A Chebyshev filter with a RIPPLE in decibels up to the EDGE of its passband. The rest is as for butter.
[z, p, k] = cheb1ap(order, ripple);
[varargout{1:2 + (nargout > 2)}] = designed_filter(z, p, k, edge, varargin{:});
end
