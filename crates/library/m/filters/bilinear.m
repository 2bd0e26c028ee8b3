function [z, p, k] = bilinear(varargin)
%BILINEAR  The digital version of an analogue filter: [Z, P, K] = BILINEAR(Z, P, K, RATE), or the same for [B, A].
%   A further argument is a frequency at which the two match exactly.
count = 2 + (nargout > 2);
scale = 2 * varargin{count + 1};
if nargin > count + 1
    scale = 2 * pi * varargin{end} / tan(pi * varargin{end} / varargin{count + 1});
end
if count == 3
    [z, p, k] = deal(varargin{1}(:), varargin{2}(:), varargin{3});
else
    [z, p, k] = tf2zp(varargin{1:2});
end
k = k * real(prod(scale - z, 1) / prod(scale - p, 1));
z = [(scale + z) ./ (scale - z); -ones(numel(p) - numel(z), 1)];
p = (scale + p) ./ (scale - p);
if count == 2
    [z, p] = zp2tf(z, p, k);
end
end
