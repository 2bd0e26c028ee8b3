function x = normrnd(mu, sigma, varargin)
%NORMRND  Normal random numbers with mean MU and standard deviation SIGMA, in their size or one that follows.
x = mu + where(sigma >= 0, sigma, NaN) .* randn(size(draw_shape(2, mu, sigma, varargin{:})));
end
