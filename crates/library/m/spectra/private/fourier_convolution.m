function Y = fourier_convolution(A, B)
%FOURIER_CONVOLUTION  The full convolution of the columns of A with those of B, by the Fourier transform.
count = size(A, 1) + size(B, 1) - 1;
n = 2 ^ nextpow2(count);
Y = ifft(fft(A, n, 1) .* fft(B, n, 1), [], 1);
Y = Y(1:count, :);
if ~__iscomplex__(A) && ~__iscomplex__(B)
    Y = real(Y);
end
end
