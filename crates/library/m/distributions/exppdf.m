function y = exppdf(x, varargin)
%EXPPDF  The exponential density with mean MU (1).
y = wblpdf(x, parameter(1, 1, varargin{:}), 1);
end
