function x = wblrnd(a, b, varargin)
%WBLRND  Weibull random numbers with scale A and shape B, in their size or one that follows.
x = where(a >= 0 & b > 0, a, NaN) .* abs(reallog(rand(size(draw_shape(2, a, b, varargin{:}))))) .^ (1 ./ b);
end
