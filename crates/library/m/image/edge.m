function [BW, threshold, Gx, Gy] = edge(I, varargin)
%EDGE  EDGE(I, METHOD, THRESHOLD, ...) marks the edges of a grey image, and gives the threshold that it used.
%   'sobel' (the default), 'prewitt' and 'roberts' take 'horizontal', 'vertical' and 'nothinning'.
%   'canny' and 'log' take a deviation after the threshold, and 'zerocross' a filter.
varargin = spelled_out({'sobel', 'prewitt', 'roberts', 'canny', 'log', 'zerocross', 'both', 'horizontal', ...
    'vertical', 'thinning', 'nothinning'}, varargin{:});
x = im2double(as_matrix(I));
method = argument(1, 'sobel', varargin{:});
threshold = parameter(2, [], varargin{:});
if is_option(method, 'canny')
    [BW, threshold] = canny_edges(x, threshold, argument(3, sqrt(2), varargin{:}));
    return;
elseif has_option(method, 'log', 'zerocross')
    h = argument(3, 2, varargin{:});
    if isscalar(h)
        h = fspecial('log', 2 * ceil(3 * h(1)) + 1, h(1));
    end
    b = imfilter(x, h - mean2(h), 'replicate');
    threshold = argument(1, 0.75 * mean2(abs(b)), threshold);
    BW = __generate__(@(i, j) crosses_zero(b, i, j, threshold(1)), size(b, 1), size(b, 2));
    return;
elseif is_option(method, 'roberts')
    [across, down, factor] = deal([1, 0; 0, -1] / 2, [0, 1; -1, 0] / 2, 6);
else
    down = fspecial(method) / choose(is_option(method, 'sobel'), 8, 6);
    [across, factor] = deal(down.', 4);
end
Gx = imfilter(x, across, 'replicate');
Gy = imfilter(x, down, 'replicate');
[kx, ky] = deal(~has_option('horizontal', varargin{:}), ~has_option('vertical', varargin{:}));
b = kx * Gx .^ 2 + ky * Gy .^ 2;
threshold = argument(1, root(factor * mean2(b)), threshold);
BW = b > threshold(1) ^ 2;
if ~has_option('nothinning', varargin{:})
    P = padarray(b, [1, 1], -1);
    is_any = is_option(method, 'roberts');
    BW = BW & (((is_any | abs(Gx) >= kx * abs(Gy) - 100 * eps) & P(2:end - 1, 1:end - 2) <= b & ...
        b > P(2:end - 1, 3:end)) | ((is_any | abs(Gy) >= ky * abs(Gx) - 100 * eps) & P(1:end - 2, 2:end - 1) <= b & ...
        b > P(3:end, 2:end - 1)));
end
end

function tf = crosses_zero(b, i, j, threshold)
tf = false;
if i > 1 && j > 1 && i < size(b, 1) && j < size(b, 2)
    rise = max(max(b(i - 1, j), b(i + 1, j)), max(b(i, j - 1), b(i, j + 1)));
    spans = @(p, q) p * q < 0 && abs(p - q) > 2 * threshold;
    tf = (b(i, j) < 0 && rise > 0 && rise - b(i, j) > threshold) || ...
        (b(i, j) == 0 && (spans(b(i - 1, j), b(i + 1, j)) || spans(b(i, j - 1), b(i, j + 1))));
end
end
