function [P, f] = pburg(x, order, varargin)
%PBURG  PBURG(X, ORDER, NFFT, RATE) is the power spectral density of the model of arburg.
[a, variance] = arburg(x, order);
[P, f] = model_spectrum(a, variance, varargin{:});
end
