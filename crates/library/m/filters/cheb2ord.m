function [n, stop] = cheb2ord(pass, stop, varargin)
%CHEB2ORD  As buttord, for cheby2.
n = cheb1ord(pass, stop, varargin{:});
end
