function [approximation, detail] = dwt(x, varargin)
%DWT  One level of the wavelet transform of a vector, by a name of wfilters or by two filters.
[low, high] = wavelet_pair('d', varargin{:});
approximation = oriented_like(x, analysed(x(:), low, 1));
detail = oriented_like(x, analysed(x(:), high, 1));
end
