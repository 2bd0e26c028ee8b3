function y = rot90(x, turns)
%ROT90  Turns a matrix counterclockwise by a number of quarter turns, by default one.
%#keeps-strings
if nargin < 2
    turns = 1;
end
swapped = [2, 1, 3:__rank__(x)];
switch mod(turns, 4)
    case 1
        y = flipud(permute(x, swapped));
    case 2
        y = flipud(fliplr(x));
    case 3
        y = fliplr(permute(x, swapped));
    otherwise
        y = x;
end
end
