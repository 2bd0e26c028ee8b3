function w = bohmanwin(n)
%BOHMANWIN  A column of N weights of Bohman's window.
w = tapered(@(x) (1 - x) * cospi(x) + sinpi(x) / pi, n);
end
