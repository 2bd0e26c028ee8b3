% Typical inputs for sobel.
[row, column] = ndgrid(1:16, 1:16);
picture = 0.5 + 0.25 * sin(0.35 * row) + 0.02 * column;
[strength, direction] = sobel(picture);
