function w = parzenwin(n)
%PARZENWIN  A column of N weights of Parzen's window.
cubic = @(u) 2 * (1 - u) ^ 3 - max(1 - 2 * u, 0) ^ 3;
w = tapered(@(x) cubic(x * (n - 1) / n), n);
end
