function [H, f] = tfestimate(x, y, varargin)
%TFESTIMATE  The response of the system that turns X into Y. Takes the further arguments of pwelch.
[P, f] = cpsd(y, x, varargin{:});
H = P ./ pwelch(x, varargin{:});
end
