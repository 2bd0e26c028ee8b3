function points = traced_outline(L, start, connectivity)
%TRACED_OUTLINE  The rows and columns of the pixels around the object of L whose first pixel is at START, clockwise
%   and back to it.
coder.inline('never');
% Clockwise from north.
moves = [-1, -1, 0, 1, 1, 1, 0, -1; 0, 1, 1, 1, 0, -1, -1, -1];
stride = 1 + (connectivity == 4);
[i, j] = ind2sub(size(L), start);
points = [i; j];
[heading, first] = deal(0, -1);
while true
    found = -1;
    for turn = 0:stride:7
        d = mod(heading + turn, 8);
        [row, column] = deal(i + moves(1, d + 1), j + moves(2, d + 1));
        if row >= 1 && row <= size(L, 1) && column >= 1 && column <= size(L, 2) && L(row, column) == L(start)
            found = d;
            break;
        end
    end
    if found < 0 || (found == first && i == points(1) && j == points(2))
        break;
    end
    first = choose(first < 0, found, first);
    [i, j, heading] = deal(i + moves(1, found + 1), j + moves(2, found + 1), found + 6);
    points(:, end + 1) = [i; j];
end
points = repmat(points.', 1 + (first < 0), 1);
end
