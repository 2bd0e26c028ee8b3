% Typical inputs for lms.
x = sin(0.5 * (1:128)) + 0.5 * sin(1.9 * (1:128));
wanted = filter([0.5, -0.3, 0.1], 1, x);
[w, e] = lms(x, wanted);
