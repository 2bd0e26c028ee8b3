function w = bartlett(n)
%BARTLETT  A triangular window of N weights, which is zero at the ends.
w = tapered(@(x) 1 - x, n);
end
