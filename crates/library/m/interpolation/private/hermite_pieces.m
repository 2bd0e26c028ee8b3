function pp = hermite_pieces(x, Y, slopes)
%HERMITE_PIECES  The piecewise cubic with the values Y and these SLOPES at X; a column of each for each curve.
h = diff(x, 1, 1);
secants = diff(Y, 1, 1) ./ h;
left = slopes(1:end - 1, :);
right = slopes(2:end, :);
coefs = cat(3, (left + right - 2 * secants) ./ h .^ 2, (3 * secants - 2 * left - right) ./ h, left, Y(1:end - 1, :));
pp = mkpp(x, permute(coefs, [2, 1, 3]), size(Y, 2));
end
