function [B, G] = sgolay(degree, count, varargin)
%SGOLAY  Row K of B gives the value at sample K of a polynomial fitted to COUNT samples, and column K of G its
%   coefficient of power K - 1 about the middle. Takes a weight for each sample.
if mod(count, 2) ~= 1 || degree >= count
    __fault__('signal:sgolay:InvalidDimensions', 'The frame length must be odd, and more than the degree.');
end
weights = root(reshape(argument(1, 1, varargin{:}), [], 1));
half = max((count - 1) / 2, 1);
S = (((1:count)' - (count + 1) / 2) / half) .^ (0:degree);
G = ((weights .* S) \ (weights .* eye(count))).';
B = S * G.';
G = G ./ half .^ (0:degree);
end
