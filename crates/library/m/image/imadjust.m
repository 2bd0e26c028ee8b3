function J = imadjust(I, varargin)
%IMADJUST  IMADJUST(I, IN, OUT, GAMMA) maps the levels IN onto OUT, both [LOW; HIGH] within 0 to 1, or with a column
%   for each plane. Without them it stretches the range of stretchlim.
if nargin == 1
    in = stretchlim(I);
else
    in = argument(1, [0; 1], varargin{:});
end
in = reshape(in, 2, 1, []);
out = reshape(argument(2, [0; 1], varargin{:}), 2, 1, []);
share = abs(clip((im2double(I) - in(1, 1, :)) ./ (in(2, 1, :) - in(1, 1, :)), 0, 1));
share = share .^ reshape(argument(3, 1, varargin{:}), 1, 1, []);
J = reshape(from_unit(out(1, 1, :) + share .* (out(2, 1, :) - out(1, 1, :)), class(I)), size(I));
end
