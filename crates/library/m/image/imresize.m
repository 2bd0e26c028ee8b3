function B = imresize(A, varargin)
%IMRESIZE  Scales an image by a factor, or to [ROWS COLUMNS], of which one may be NaN. The method is 'bicubic' (the
%   default), 'nearest', 'bilinear', 'box', 'lanczos2' or 'lanczos3'. Takes 'Antialiasing', 'Scale' and 'OutputSize'.
varargin = spelled_out({'nearest', 'bilinear', 'bicubic', 'box', 'triangle', 'cubic', 'lanczos2', 'lanczos3', ...
    'antialiasing', 'method', 'scale', 'outputsize'}, varargin{:});
given = leading_values(varargin{:});
options = varargin(numel(given) + 1:end);
if numel(given) > 1
    __fault__('fauve:imresize:indexed', 'Indexed images are not supported.');
end
method = option_value('method', argument(1, 'bicubic', options{1:mod(numel(options), 2)}), options{:});
old = [size(A, 1), size(A, 2)];
wanted = double(argument(1, option_value('outputsize', option_value('scale', 1, options{:}), options{:}), given{:}));
if isscalar(wanted) || has_option('scale', options{:})
    scale = [wanted(1), wanted(end)];
    new = ceil(scale .* old);
else
    scale = [wanted(1), wanted(2)] ./ old;
    new = where(isnan(scale), ceil(max(scale) * old), ceil([wanted(1), wanted(2)]));
    scale = where(isnan(scale), max(scale), scale);
end
if ~all(new >= 1)
    __fault__('MATLAB:images:imresize:invalidScaleOrSize', 'The scale or the size must be positive.');
end
widens = option_value('antialiasing', ~is_option(method, 'nearest'), options{:});
B = choose(islogical(A), 255 * uint8(A), A);
% The dimension that shrinks more goes first.
for dim = choose(scale(2) < scale(1), [2, 1], [1, 2])
    [before, n, after] = around(B, dim);
    sizes = extents(B, __rank__(B));
    [sizes{1:2}] = deal(choose(dim == 1, new(1), sizes{1}), choose(dim == 2, new(2), sizes{2}));
    [index, weights] = taps(n, new(dim), scale(dim), method, widens);
    B = reshape(weighted_slices(reshape(B, before, n, after), index, weights), sizes{:});
end
if islogical(A)
    B = B > 128;
end
end

function [index, weights] = taps(n, count, scale, method, widens)
coder.inline('never');
squeeze = choose(widens, min(scale, 1), 1);
reach = resampling_kernel(method) / squeeze;
centres = ((1:count) - 0.5) / scale + 0.5;
index = floor(centres - reach) + (0:ceil(2 * reach) + 1)';
weights = resampling_kernel(method, squeeze * (centres - index));
used = any(weights, 2);
weights = weights(used, :) ./ sum(weights, 1);
index = min(mod(index(used, :) - 1, 2 * n), mod(-index(used, :), 2 * n)) + 1;
end

function Y = weighted_slices(X, index, weights)
coder.inline('never');
Y = __generate__(@(i, k, j) weighted(X, index, weights, i, k, j), size(X, 1), size(index, 2), size(X, 3));
end

function y = weighted(X, index, weights, i, k, j)
%#unchecked
y = 0;
for tap = 1:size(index, 1)
    y = y + weights(tap, k) * double(X(i, index(tap, k), j));
end
y = __cast__(y, class(X));
end
