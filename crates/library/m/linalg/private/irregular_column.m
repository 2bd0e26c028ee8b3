function x = irregular_column(n, seed)
%IRREGULAR_COLUMN  N numbers with no pattern that a matrix is likely to share. The random stream is left alone.
x = mod(43758.5453 * sin((1:n)' + seed / 7), 1) - 0.4;
end
