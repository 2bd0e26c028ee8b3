function A = appcoef2(c, sizes, varargin)
%APPCOEF2  The approximation at a level, by default the last, from the results of wavedec2 and its wavelet.
[low, high, rest] = wavelet_pair('r', varargin{:});
A = wavelet_block(c, sizes, 1, 0);
for level = size(sizes, 1) - 2:-1:argument(1, Inf, rest{:}) + 1
    [H, V, D] = detcoef2('all', c, sizes, level);
    A = idwt2(A, H, V, D, low, high, sizes(end - level + 1, :));
end
end
