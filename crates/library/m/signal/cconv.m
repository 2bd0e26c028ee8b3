function c = cconv(a, b, varargin)
%CCONV  The convolution of two vectors, wrapped around to N elements.
whole = conv2(a(:), b(:));
n = argument(1, numel(whole), varargin{:});
c = oriented_like(a, accumarray(mod(0:numel(whole) - 1, n)' + 1, whole, [n, 1]));
end
