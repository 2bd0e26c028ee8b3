function y = fftfilt(b, x, ~)
%FFTFILT  filter(B, 1, X) by the Fourier transform, for a vector or the columns of either.
X = choose(isrow(x), x(:), as_matrix(x));
B = choose(isvector(b), b(:), as_matrix(b));
y = fourier_convolution(B, X);
y = y(1:size(X, 1), :);
if isrow(x) && isvector(b)
    y = y.';
end
end
