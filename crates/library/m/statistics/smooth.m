function y = smooth(varargin)
%SMOOTH  SMOOTH(X, Y, SPAN, METHOD, DEGREE) smooths a vector, and gives a column; all but Y may be left out.
%   METHOD is 'moving' (the default), 'lowess', 'loess' or 'sgolay'. SPAN (5) is a count, or below 1 a share.
given = leading_values(varargin{:});
options = varargin(numel(given) + 1:end);
span = 5;
if numel(given) > 1 && isscalar(given{end})
    span = given{end}(1);
    y = as_float(given{end - 1}(:));
else
    y = as_float(given{end}(:));
end
n = numel(y);
points = (1:n)';
if numel(given) > 1 && ~isscalar(given{2})
    points = given{1}(:);
end
span = min(choose(span < 1, ceil(span * n), floor(span)), n);
[points, order] = sort(points, 1);
v = y(order, 1);
is_even = all(abs(diff(points, 2, 1)) <= 1e-7 * (points(n) - points(1)));
if has_option('moving', options{:}) || (isempty(options) && is_even)
    reach = min(min(0:n - 1, n - 1:-1:0), floor((span - 1) / 2));
    y(order) = __generate__(@(k, ~) mean(v(k - reach(k):k + reach(k), 1), 1, 'omitnan'), n, 1);
elseif has_option('sgolay', options{:})
    y(order) = local_regression(points, v, span - 1 + mod(span, 2), option_value('sgolay', 2, options{:}), false);
elseif isempty(options) || has_option(options{1}, 'lowess', 'loess')
    y(order) = local_regression(points, v, span, 1 + has_option('loess', options{:}), true);
else
    __fault__('fauve:smooth:method', 'The method is not supported.');
end
end
