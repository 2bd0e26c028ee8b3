% Typical inputs for fir.
h = sin(pi * (1:16) / 17) .^ 2 / 8.5;
x = 0.6 * sin(0.07 * (1:256)) + 0.3 * sin(2.1 * (1:256));
y = fir(x, h);
