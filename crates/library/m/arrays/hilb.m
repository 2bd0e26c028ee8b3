function H = hilb(n)
%HILB  The N-by-N matrix of 1 / (i + j - 1).
H = 1 ./ ((1:n)' + (0:n - 1));
end
