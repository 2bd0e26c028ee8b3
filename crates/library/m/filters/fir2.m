function [b, a] = fir2(n, frequencies, gains, varargin)
%FIR2  The taps of a windowed FIR filter of order N that follows the GAINS at FREQUENCIES from 0 to 1.
%   Takes a window (Hamming's).
n = n + (gains(end) ~= 0 && mod(n, 2) == 1);
w = argument(1, hamming(n + 1), varargin{:});
if numel(w) ~= n + 1 || nargin > 4
    __fault__('fauve:fir2:grid', 'Only a window of {} weights may follow the gains.', n + 1);
end
count = max(512, 2 ^ nextpow2(n + 1));
% A jump is spread over a twenty-fifth of the range.
f = frequencies(:);
f = f + ([false; diff(f, 1, 1) == 0] - [diff(f, 1, 1) == 0; false]) / 50;
grid = (0:count)' / count;
H = interp1(f, gains(:), grid, 'linear', 'extrap') .* exp(-0.5i * pi * n * grid);
b = real(ifft([H; conj(H(count:-1:2))], [], 1));
b = (b(1:n + 1) .* w(:)).';
a = 1;
end
