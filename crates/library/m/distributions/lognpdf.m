function y = lognpdf(x, varargin)
%LOGNPDF  The density of exp(N), where N is normal with mean MU (0) and standard deviation SIGMA (1).
y = normpdf(reallog(clip(x, 0, Inf)), varargin{:}) ./ (x + (x == 0));
end
