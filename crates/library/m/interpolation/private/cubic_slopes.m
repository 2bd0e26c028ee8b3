function slopes = cubic_slopes(x, Y, method)
%CUBIC_SLOPES  The slopes at X that a cubic METHOD of interp1 gives each column of Y.
coder.inline('never');
h = diff(x, 1, 1);
if strcmp(method, 'pchip')
    slopes = by_parts(@(V) pchip_slopes(x, V), Y);
elseif strcmp(method, 'makima')
    slopes = by_parts(@(V) akima_slopes(diff(V, 1, 1) ./ h), Y);
elseif strcmp(method, 'cubic') && numel(x) > 2 && all(abs(h - h(1)) <= 1e-6 * h(1))
    % Cubic convolution has central differences, with a parabola beyond each end.
    padded = [3 * (Y(1, :) - Y(2, :)) + Y(3, :); Y; 3 * (Y(end, :) - Y(end - 1, :)) + Y(end - 2, :)];
    slopes = (padded(3:end, :) - padded(1:end - 2, :)) / (2 * h(1));
else
    slopes = spline_slopes(x, Y, Y([], :));
end
end

function slopes = by_parts(f, Y)
slopes = f(real(Y));
if __iscomplex__(Y)
    slopes = slopes + 1i * f(imag(Y));
end
end

function slopes = akima_slopes(d)
for pass = 1:2
    d = [2 * d(1, :) - d(min(2, end), :); d; 2 * d(end, :) - d(max(end - 1, 1), :)];
end
w = abs(diff(d, 1, 1)) + abs(d(1:end - 1, :) + d(2:end, :)) / 2;
total = w(1:end - 2, :) + w(3:end, :);
slopes = (w(3:end, :) .* d(2:end - 2, :) + w(1:end - 2, :) .* d(3:end - 1, :)) ./ (total + (total == 0));
end
