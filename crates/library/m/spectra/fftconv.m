function y = fftconv(a, b, ~)
%FFTCONV  conv by the Fourier transform (Octave).
y = oriented_like(choose(numel(a) > numel(b), a, b), fourier_convolution(a(:), b(:)));
end
