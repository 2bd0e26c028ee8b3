function [corners, hull] = swept_triangles(P)
%SWEPT_TRIANGLES  Triangles, a column each, that cover the rows of P, and their hull; all counterclockwise.
%   The points join a lower and an upper chain from left to right, and each that they hide leaves a triangle.
%#preallocated
coder.inline('never');
[~, order] = unique(P, 'rows');
chains = zeros(numel(order), 2);
lengths = [0, 0];
corners = zeros(3, 2 * numel(order));
count = 0;
for p = order.'
    for side = 1:2
        n = lengths(side);
        while n >= 2 && turn_of(P, chains(n - 2 + side, side), chains(n + 1 - side, side), p) < 0
            count = count + 1;
            corners(:, count) = [chains(n + 1 - side, side); chains(n - 2 + side, side); p];
            n = n - 1;
        end
        chains(n + 1, side) = p;
        lengths(side) = n + 1;
    end
end
corners = corners(:, 1:count);
hull = [chains(1:lengths(1) - 1, 1); chains(lengths(2):-1:2, 2)];
end
