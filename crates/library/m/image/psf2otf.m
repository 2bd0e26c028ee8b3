function otf = psf2otf(psf, sizes)
%PSF2OTF  The Fourier transform of a point-spread function that is centred on the origin, in its own or these SIZES.
own = [size(psf, 1), size(psf, 2)];
if nargin > 1
    psf = padarray(psf, [sizes(1), sizes(2)] - own, 'post');
end
otf = fft2(circshift(as_matrix(double(psf)), -floor(own / 2)));
if max(abs(imag(otf(:)))) <= numel(otf) * log2(numel(otf)) * eps * max(abs(otf(:)))
    otf = real(otf);
end
end
