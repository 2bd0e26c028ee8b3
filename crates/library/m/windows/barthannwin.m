function w = barthannwin(n)
%BARTHANNWIN  A column of N weights of the Bartlett-Hann window.
w = tapered(@(x) 0.62 - 0.24 * x + 0.38 * cospi(x), n);
end
