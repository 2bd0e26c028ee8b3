function [b, a] = iirnotch(centre, width)
%IIRNOTCH  A second-order notch at a CENTRE, with a WIDTH at -3 dB; both are fractions of the Nyquist frequency.
gain = 1 / (1 + tan(pi * width / 2));
b = gain * [1, -2 * cospi(centre), 1];
a = [1, b(2), 2 * gain - 1];
end
