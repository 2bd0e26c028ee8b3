function h = fspecial(kind, varargin)
%FSPECIAL  A filter for imfilter: 'average' (a size), 'gaussian' or 'log' (a size, a deviation), 'disk' (a radius),
%   'motion' (a length, an angle), 'laplacian' or 'unsharp' (the weight of the diagonals), 'sobel' or 'prewitt'.
kind = completed(kind, {'average', 'disk', 'gaussian', 'laplacian', 'log', 'motion', 'prewitt', 'sobel', 'unsharp'});
if has_option(kind, 'average', 'gaussian', 'log')
    shape = double(argument(1, choose(is_option(kind, 'log'), 5, 3), varargin{:}));
    sigma = argument(2, 0.5, varargin{:});
    r2 = (((1:shape(1))' - (shape(1) + 1) / 2) .^ 2 + ((1:shape(end)) - (shape(end) + 1) / 2) .^ 2) / sigma ^ 2;
    h = exp(-r2 / 2 * ~is_option(kind, 'average'));
    h = h .* (h >= eps * max(h(:)));
    h = h / sum(h(:));
    if is_option(kind, 'log')
        h = h .* (r2 - 2) / sigma ^ 2;
        h = h - mean(h(:));
    end
elseif has_option(kind, 'sobel', 'prewitt')
    h = [1; 0; -1] * [1, 1 + is_option(kind, 'sobel'), 1];
elseif has_option(kind, 'laplacian', 'unsharp')
    a = argument(1, 0.2, varargin{:});
    h = [a, 1 - a, a; 1 - a, -4, 1 - a; a, 1 - a, a] / (1 + a);
    h = choose(is_option(kind, 'unsharp'), [0, 0, 0; 0, 1, 0; 0, 0, 0] - h, h);
elseif is_option(kind, 'disk')
    radius = argument(1, 5, varargin{:});
    borders = (-ceil(radius - 0.5) - 0.5:ceil(radius - 0.5) + 0.5) / radius;
    h = max(diff(diff(__map__(@corner_area, borders, borders'), 1, 1), 1, 2) / pi, 0);
    h = h .* (h > 1e-14);
elseif is_option(kind, 'motion')
    half = (max(argument(1, 9, varargin{:}), 1) - 1) / 2;
    [c, s] = deal(cosd(argument(2, 0, varargin{:})), sind(argument(2, 0, varargin{:})));
    x = -ceil(half * abs(c) - 1e-12):ceil(half * abs(c) - 1e-12);
    y = (ceil(half * abs(s) - 1e-12):-1:-ceil(half * abs(s) - 1e-12))';
    h = max(1 - hypot(y * c - x * s, max(abs(x * c + y * s) - half, 0)), 0);
    h = h / sum(h(:));
else
    __fault__('images:fspecial:unknownFilterType', 'This kind of filter is not known.');
end
end

function area = corner_area(x, y)
% The signed area of the unit disk within the rectangle from the origin to (X, Y).
[a, b] = deal(min(abs(x), 1), min(abs(y), 1));
flat = min(a, root(1 - b ^ 2));
under_arc = @(t) (t * root(1 - t ^ 2) + __unary__('Asin', t)) / 2;
area = sign(x) * sign(y) * (flat * b + under_arc(a) - under_arc(flat));
end
