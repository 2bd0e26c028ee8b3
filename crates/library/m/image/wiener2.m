function [J, noise] = wiener2(I, varargin)
%WIENER2  WIENER2(I, SIZE, NOISE) smooths an image where its variance in a box (3 by 3) is near that of the NOISE,
%   by default the mean of those variances.
has_size = nargin > 1 && ~isscalar(varargin{1});
domain = ones(argument(1, [3, 3], varargin{1:has_size}));
x = im2double(I);
centre = filter2(domain, x) / numel(domain);
variance = filter2(domain, x .^ 2) / numel(domain) - centre .^ 2;
noise = argument(1 + has_size, mean2(variance), varargin{:});
J = from_unit(centre + max(variance - noise, 0) ./ max(variance, noise) .* (x - centre), class(I));
end
