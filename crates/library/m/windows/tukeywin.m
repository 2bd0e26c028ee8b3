function w = tukeywin(n, varargin)
%TUKEYWIN  A flat window of N weights, of which a share (0.5) is tapered by a cosine.
share = clip(argument(1, 0.5, varargin{:}), 0, 1);
w = tapered(@(x) choose(x <= 1 - share, 1, (1 - cospi((1 - x) / share)) / 2), n);
end
