function [P, f] = pyulear(x, order, varargin)
%PYULEAR  As pburg, for the model of aryule.
[a, variance] = aryule(x, order);
[P, f] = model_spectrum(a, variance, varargin{:});
end
