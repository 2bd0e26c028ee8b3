function [b, a] = fir1(n, edges, varargin)
%FIR1  The taps of a windowed FIR filter of order N; EDGES are fractions of the Nyquist frequency.
%   Takes 'low', 'high', 'bandpass', 'stop', 'DC-0' or 'DC-1', a window (Hamming's), and 'noscale'.
varargin = spelled_out({'low', 'high', 'bandpass', 'stop', 'dc-0', 'dc-1', 'scale', 'noscale'}, varargin{:});
passes_dc = isscalar(edges);
w = [];
for k = 1:numel(varargin)
    if ~ischar(varargin{k})
        w = varargin{k}(:).';
    elseif has_option(varargin{k}, 'low', 'stop', 'dc-1', 'high', 'bandpass', 'dc-0')
        passes_dc = has_option(varargin{k}, 'low', 'stop', 'dc-1');
    end
end
borders = reshape([zeros(1, passes_dc), edges(:).', ones(1, mod(numel(edges) + passes_dc, 2))], 2, []);
% An odd order has no gain at the Nyquist frequency.
n = n + (borders(end) == 1 && mod(n, 2) == 1);
if isempty(w)
    w = hamming(n + 1).';
elseif numel(w) ~= n + 1
    __fault__('signal:fir1:MismatchedWindowLength', 'The window must have {} weights.', n + 1);
end
lags = (0:n) - n / 2;
b = w .* sum(repmat([-1; 1], size(borders, 2), 1) .* borders(:) .* sinc(borders(:) .* lags), 1);
if ~has_option('noscale', varargin{:})
    b = b / abs(sum(b .* cospi(choose(passes_dc, 0, choose(borders(2) == 1, 1, mean(borders(:, 1)))) * lags), 2));
end
a = 1;
end
