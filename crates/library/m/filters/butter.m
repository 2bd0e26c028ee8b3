function varargout = butter(order, cutoff, varargin)
%BUTTER  [B, A] or [Z, P, K] of a Butterworth filter. CUTOFF is a fraction of the Nyquist frequency, or two for a band.
%   Takes 'low', 'high', 'bandpass' or 'stop', and 's' for an analogue filter.
[z, p, k] = buttap(order);
[varargout{1:2 + (nargout > 2)}] = designed_filter(z, p, k, cutoff, varargin{:});
end
