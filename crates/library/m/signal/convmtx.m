function A = convmtx(h, n)
%CONVMTX  The matrix that convolves a vector of N elements with H: from the left for a column, the right for a row.
A = toeplitz([h(:); zeros(n - 1, 1)], [h(1), zeros(1, n - 1)]);
if isrow(h)
    A = A.';
end
end
