% Typical inputs for kalman.
F = [1, 0.1, 0.005; 0, 1, 0.1; 0, 0, 1];
Q = diag([0.01, 0.02, 0.05]);
r = 0.25;
z = 2 * sin(0.1 * (1:32)) + 0.3 * sin(2.7 * (1:32));
track = kalman(z, F, Q, r);
