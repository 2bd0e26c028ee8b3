function w = triang(n)
%TRIANG  A triangular window of N weights, none of them zero.
w = tapered(@(x) 1 - x * (n - 1) / (n + mod(n, 2)), n);
end
