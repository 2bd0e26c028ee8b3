function [P, f] = pwelch(x, varargin)
%PWELCH  PWELCH(X, WINDOW, OVERLAP, NFFT, RATE) is the power spectral density of a vector or each column, averaged
%   over segments. WINDOW may be a length, and NFFT frequencies. Takes 'twosided', 'centered' and 'power'.
[density, f] = averaged_spectrum(x, [], varargin{:});
if nargout == 0
    draw_spectrum(f, density);
else
    P = density;
end
end
