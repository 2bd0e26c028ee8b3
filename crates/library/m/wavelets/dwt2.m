function [A, H, V, D] = dwt2(X, varargin)
%DWT2  One level of the wavelet transform of an image: the approximation, and the horizontal, vertical and diagonal
%   details. The wavelet is given as for dwt.
[low, high] = wavelet_pair('d', varargin{:});
[smooth, rough] = deal(analysed(X, low, 2), analysed(X, high, 2));
[A, H] = deal(analysed(smooth, low, 1), analysed(smooth, high, 1));
[V, D] = deal(analysed(rough, low, 1), analysed(rough, high, 1));
end
