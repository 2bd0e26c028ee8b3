function [below, above] = bandwidth(A, side)
%BANDWIDTH  How many diagonals below the main one, and above it, reach the last element that is not zero.
%   With SIDE, 'lower' or 'upper', it gives one of them.
%#keeps-sparse
[i, j] = find(A);
below = max([0; i(:) - j(:)]);
above = max([0; j(:) - i(:)]);
if nargin > 1 && is_option(side, 'upper')
    below = above;
end
end
