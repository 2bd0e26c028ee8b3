% Typical inputs for dirich.
edge = 1 + sin(pi * (0:15) / 15);
u = dirich(edge);
