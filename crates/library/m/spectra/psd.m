function [P, f] = psd(x, varargin)
%PSD  The old power spectrum: csd of X with itself. Without results it draws it.
[density, f] = csd(x, x, varargin{:});
if nargout == 0
    draw_spectrum(f, real(density));
else
    P = real(density);
end
end
