% Typical inputs for radix2.
re = 0.5 * cos(0.9 * (0:63)) + 0.2;
im = 0.3 * sin(2.3 * (0:63));
[re, im] = radix2(re, im);
