function y = interpft(x, n, dim)
%INTERPFT  Resamples the periodic X at N points along DIM, by its Fourier series.
if nargin < 3
    dim = __dim__(x);
end
y = __lanes__(@(lane) ifft(folded_spectrum(fft(lane, [], 1), n), [], 1), x, dim, n);
if isreal(x)
    y = real(y);
end
end

function Y = folded_spectrum(X, n)
% The highest frequency of an even length is shared between both signs.
m = numel(X);
k = (-floor(m / 2):floor(m / 2))';
Y = accumarray(mod(k, n) + 1, X(mod(k, m) + 1) ./ (1 + (2 * abs(k) == m)) * n / m, [n, 1]);
end
