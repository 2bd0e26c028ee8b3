function map = parula(n)
%PARULA  A map of N colours (256) from blue through green to yellow. It is the default, and resembles MATLAB's without
%   having its values.
if nargin < 1
    n = 256;
end
map = map_through([0.22 0.13 0.58; 0.25 0.29 0.86; 0.18 0.47 0.93; 0.10 0.62 0.86; 0.11 0.72 0.70; ...
    0.40 0.78 0.47; 0.74 0.77 0.24; 0.98 0.79 0.19; 0.98 0.96 0.16], n);
end
