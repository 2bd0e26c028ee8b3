function varargout = cheby2(order, attenuation, edge, varargin)
%CHEBY2  A Chebyshev filter with an ATTENUATION in decibels from the EDGE of its stopband. The rest is as for butter.
[z, p, k] = cheb2ap(order, attenuation);
[varargout{1:2 + (nargout > 2)}] = designed_filter(z, p, k, edge, varargin{:});
end
