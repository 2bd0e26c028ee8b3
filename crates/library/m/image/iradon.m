function [I, H] = iradon(R, degrees, varargin)
%IRADON  An image from its projections at these angles, by filtered back-projection, and the filter's response.
%   Takes a method of interp1, a filter ('Ram-Lak', 'Shepp-Logan', 'Cosine', 'Hamming', 'Hann' or 'none'), the share
%   of the frequencies to keep, and the size of the image.
[n, count] = size(R);
if numel(degrees) ~= count
    degrees = (0:count - 1) * argument(1, 180 / count, degrees);
end
[method, window, kept, side] = deal('linear', 'ram-lak', 1, 2 * floor(n / sqrt(8)));
for k = 1:numel(varargin)
    if has_option(varargin{k}, 'ram-lak', 'shepp-logan', 'cosine', 'hamming', 'hann', 'none')
        window = varargin{k};
    elseif ischar(varargin{k})
        method = varargin{k};
    elseif varargin{k} <= 1
        kept = varargin{k};
    else
        side = varargin{k};
    end
end
H = response(max(64, 2 ^ nextpow2(2 * n)), window, kept);
filtered = real(ifft(fft(double(R), numel(H), 1) .* H, [], 1));
x = (1:side) - floor((side + 1) / 2);
I = zeros(side);
for k = 1:count
    I = I + interp1((1:n) - ceil(n / 2), filtered(1:n, k), x * cosd(degrees(k)) - x' * sind(degrees(k)), method, 0);
end
I = I * pi / (2 * count);
end

function H = response(n, window, kept)
% The ramp comes from its impulse response, which keeps its value at zero right.
k = min(0:n - 1, n:-1:1)';
H = 2 * real(fft(where(k == 0, 0.25, -mod(k, 2) ./ (pi * k) .^ 2), [], 1));
w = 2 * k / (n * kept);
if is_option(window, 'none')
    H = ones(n, 1);
    return;
elseif is_option(window, 'shepp-logan')
    H = H .* sinc(w / 2);
elseif is_option(window, 'cosine')
    H = H .* cospi(w / 2);
elseif ~is_option(window, 'ram-lak')
    H = H .* (1 - choose(is_option(window, 'hann'), 0.5, 0.46) * (1 - cospi(w)));
end
H = H .* (w <= 1);
end
