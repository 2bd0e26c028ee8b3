function [r, lags] = autocorr(x, varargin)
%AUTOCORR  The sample autocorrelation of a vector up to a lag, or to 'NumLags'; 20 by default.
count = option_value('numlags', parameter(1, min(20, numel(x) - 1), varargin{:}), varargin{:});
r = xcov(x(:), count, 'coeff');
r = oriented_like(x, r(count + 1:end));
lags = oriented_like(x, 0:count);
end
