function [C, f] = mscohere(x, y, varargin)
%MSCOHERE  The magnitude-squared coherence of X and Y. Takes the further arguments of pwelch.
[P, f] = cpsd(x, y, varargin{:});
C = abs_squared(P) ./ (pwelch(x, varargin{:}) .* pwelch(y, varargin{:}));
end
