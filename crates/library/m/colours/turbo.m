function map = turbo(n)
%TURBO  A map of N colours (256) along a smooth rainbow. It resembles MATLAB's without having its values.
if nargin < 1
    n = 256;
end
map = map_through([0.19 0.08 0.24; 0.27 0.42 0.89; 0.16 0.73 0.92; 0.20 0.95 0.60; 0.64 0.98 0.24; ...
    0.93 0.82 0.23; 0.98 0.50 0.13; 0.82 0.19 0.02; 0.48 0.02 0.01], n);
end
