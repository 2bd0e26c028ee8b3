function y = raylpdf(x, varargin)
%RAYLPDF  The Rayleigh density with scale B (1).
y = wblpdf(x, sqrt(2) * parameter(1, 1, varargin{:}), 2);
end
