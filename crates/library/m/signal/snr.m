function r = snr(signal, noise)
%SNR  The ratio of the energies of a SIGNAL and a NOISE of its size, in decibels.
if nargin < 2 || numel(noise) ~= numel(signal)
    __fault__('fauve:snr:sinusoid', 'Give the noise; it is not estimated from a spectrum.');
end
r = mag2db(rssq(signal(:), 1) / rssq(noise(:), 1));
end
