% fft and its kin: their forms, and lengths of every kind against the definition.
r = varying([3 1 4 1 5]); A = varying([4 -2 7; 1 9 -3]); T = reshape(varying(1:24) .^ 2, 2, 3, 4); z = r + 1i * fliplr(r); E = varying([]);
show(fft(r), fft(r', 8), fft(r, 3), fft(A), fft(A, [], 2), fft(A, 4, 2), fft(z), fft(single(r)), fft(7), fft(E), fft(r > 1), fft(int8(r)), fft(T, [], 3))
show(ifft(r), ifft(z, 4), ifft(A, [], 2), fft2(A), fft2(A, 3, 2), fft2(T), ifft2(A), fftn(T), fftn(A, [3 4]), ifftn(T), fftshift(r), ifftshift(r), fftshift(A), fftshift(A, 2))
expect(fft(A, [], 3), A); expect(ifft([4 1i 2 7], 'symmetric'), [1.5 0 1.5 1]); expect(ifft2(fft2(A) + 1e-12i, 'symmetric'), A); expect(ifftn(fftn(T), 'symmetric'), T)
expect([isreal(ifft(fft(r) .^ 2)), isreal(ifft2(fft2(T))), isreal(ifftn(fftn(T))), isreal(ifft(fft(A, [], 2), [], 2)), isreal(ifft(z))], [true true true true false])
for n = [1:9, 30, 64, 97, 134, 243]
    X = sin((1:n)' * [1 2 3] .^ 2); Z = X + 1i * X .^ 2; F = exp(-2i * pi * mod((0:n - 1)' * (0:n - 1), n) / n);
    expect(fft(X, [], 1), F * X); expect(fft(Z.', [], 2), Z.' * F); expect(ifft(Z, [], 1), F' * Z / n); expect(fft2(X), fft(F * X, [], 2));
end
X = sin((1:300)' * (1:250)); Y = fft2(X); expect(Y(2, 3), exp(-2i * pi * (0:299) / 300) * X * exp(-4i * pi * (0:249)' / 250), 1e-8); expect(ifft2(Y), X)
