function [P, f] = cpsd(x, y, varargin)
%CPSD  The cross power spectral density of X and Y. Takes the further arguments of pwelch.
[P, f] = averaged_spectrum(x, y, varargin{:});
end
