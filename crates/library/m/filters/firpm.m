function [b, deviation] = firpm(n, edges, gains, varargin)
%FIRPM  The taps of the FIR filter of order N with the least largest error, by the exchanges of Parks and McClellan,
%   and that error. The arguments are those of firls.
[edges, gains, weights, is_odd] = band_table(edges, gains, varargin{:});
n = n + (~is_odd && edges(end) == 1 && gains(end) ~= 0 && mod(n, 2) == 1);
lags = half_lags(n, is_odd);
step = 1 / (16 * numel(lags));
grid = zeros(0, 3);
for band = 1:size(edges, 2)
    [low, high] = deal(edges(1, band), edges(2, band));
    f = [low:step:max(high - step, low), high]';
    wanted = gains(1, band) + (gains(2, band) - gains(1, band)) * (f - low) / max(high - low, eps);
    grid = [grid; f, wanted, weights(band) + 0 * f];
end
basis = cospi(grid(:, 1) .* lags - is_odd / 2) .* grid(:, 3);
% Where the symmetry forces a zero there is nothing to choose.
is_free = any(basis, 2) & [diff(grid(:, 1), 1, 1) > 0; true];
[amplitudes, deviation] = minimax(basis(is_free, :), grid(is_free, 2) .* grid(is_free, 3));
b = mirrored_taps(amplitudes, n, is_odd);
end

function [x, deviation] = minimax(A, d)
coder.inline('never');
count = size(A, 2) + 1;
at = round(linspace(1, numel(d), count))';
for iteration = 1:100
    [LU, order] = pivoted_factors([A(at, :), 1 - 2 * mod((1:count)', 2)]);
    x = pivoted_solve(LU, order, d(at, 1));
    [x, deviation] = deal(x(1:count - 1, 1), abs(x(count)));
    miss = d - A * x;
    % The peak of each run of one sign that reaches the deviation; then the smaller ends go.
    found = zeros(0, 1);
    for k = find(abs(miss) >= deviation * (1 - 1e-6) | ismember((1:numel(d))', at))'
        if isempty(found) || sign(miss(k)) ~= sign(miss(found(end)))
            found = [found; k];
        elseif abs(miss(k)) > abs(miss(found(end)))
            found(end) = k;
        end
    end
    while numel(found) > count
        found = found((1:end - 1) + (abs(miss(found(1))) < abs(miss(found(end)))), 1);
    end
    if numel(found) < count || isequal(found, at)
        break;
    end
    at = found;
end
end
