function D = dctmtx(n)
%DCTMTX  The N-by-N matrix of dct.
D = root((2 - ((1:n)' == 1)) / n) .* cospi((0:n - 1)' .* (0.5:n) / n);
end
