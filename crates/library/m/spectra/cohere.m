function [C, f] = cohere(x, y, varargin)
%COHERE  The old form of mscohere, with the arguments of csd.
[P, f] = csd(x, y, varargin{:});
C = abs_squared(P) ./ (psd(x, varargin{:}) .* psd(y, varargin{:}));
end
