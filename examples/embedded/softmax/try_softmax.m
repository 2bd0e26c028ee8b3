% Typical inputs for softmax.
x = 2 * sin(1:32);
[p, entropy] = softmax(x);
