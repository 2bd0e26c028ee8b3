% Transforms and products that are large enough for cuFFT and cuBLAS, against the host's.
h = mod(reshape(1:601 * 240, 601, 240) * 7919, 101) - 50;
agree = @(a, b, tolerance) max(abs(gather(a(:)) - b(:))) <= tolerance * max(abs(b(:)));
A = gpuArray(h);
fprintf('%d ', agree(fft2(A), fft2(h), 1e-12), agree(ifft(fft(single(A), [], 2), [], 2), h, 1e-5), ...
    agree(fft(reshape(A, 601, 60, 4), [], 2), fft(reshape(h, 601, 60, 4), [], 2), 1e-12));
fprintf('%d\n', agree([A, A] * [A, A]', 2 * (h * h'), 0));
