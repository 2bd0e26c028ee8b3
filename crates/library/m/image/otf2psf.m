function psf = otf2psf(otf, sizes)
%OTF2PSF  The inverse of psf2otf.
if nargin < 2
    sizes = size(otf);
end
psf = circshift(ifft2(otf), floor([sizes(1), sizes(2)] / 2));
psf = psf(1:sizes(1), 1:sizes(2));
end
