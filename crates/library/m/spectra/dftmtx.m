function F = dftmtx(n)
%DFTMTX  The N-by-N matrix of fft.
F = fft(eye(n), [], 1);
end
