function [J, T] = histeq(I, target)
%HISTEQ  Maps the grey levels so that the histogram is flat over N (64) levels, or follows the counts TARGET.
%   T is that map, from 0 to 1.
if nargin < 2
    target = 64;
end
wanted = choose(isscalar(target), ones(target(1) ^ isscalar(target), 1), double(target(:)));
wanted = cumsum(wanted, 1) * numel(I) / sum(wanted, 1);
counts = imhist(I, 256);
% A level goes to the first output level that it overshoots by no more than half its own count.
reached = cumsum(counts, 1) - [0; counts(2:255) / 2; 0] - numel(I) * sqrt(eps);
T = sum(wanted < reached.', 1) / (numel(wanted) - 1);
J = from_unit(table_values(T, I), class(I));
end
