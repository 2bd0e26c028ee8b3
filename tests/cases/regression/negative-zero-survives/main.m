% A whole double may be held as an integer only where its sign at zero cannot be seen.
for k = 0:1
    fprintf('%g %g\n', 1 / -k, 1 / (k * -3));
end
