function varargout = ellip(order, ripple, attenuation, edge, varargin)
%ELLIP  An elliptic filter with a RIPPLE up to the EDGE of its passband, and an ATTENUATION, both in decibels.
%   The rest is as for butter.
[z, p, k] = ellipap(order, ripple, attenuation);
[varargout{1:2 + (nargout > 2)}] = designed_filter(z, p, k, edge, varargin{:});
end
