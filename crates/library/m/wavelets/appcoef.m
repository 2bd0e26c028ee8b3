function a = appcoef(c, lengths, varargin)
%APPCOEF  The approximation at a level, by default the last, from the results of wavedec and its wavelet.
[low, high, rest] = wavelet_pair('r', varargin{:});
a = c(1:lengths(1));
for level = numel(lengths) - 2:-1:argument(1, Inf, rest{:}) + 1
    a = idwt(a, detcoef(c, lengths, level), low, high, lengths(end - level + 1));
end
a = oriented_like(c, a);
end
