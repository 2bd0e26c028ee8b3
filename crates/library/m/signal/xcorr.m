function [r, lags] = xcorr(x, varargin)
%XCORR  The cross-correlation of two vectors, the autocorrelation of one, or both for all pairs of columns; its lags.
%   XCORR(X, Y, MAXLAG, SCALE) limits the lags, and scales by 'biased', 'unbiased' or 'coeff'.
varargin = spelled_out({'none', 'biased', 'unbiased', 'coeff', 'normalized'}, varargin{:});
given = leading_values(varargin{:});
X = as_float(choose(isrow(x), x(:), as_matrix(x)));
Y = X;
limit = [];
for k = 1:numel(given)
    if k == numel(given) && numel(given{k}) <= 1
        limit = abs(given{k});
    else
        Y = as_float(given{k}(:));
    end
end
n = max(size(X, 1), size(Y, 1));
limit = argument(1, n - 1, limit);
lags = -limit(1):limit(1);
r = [];
for a = X
    for b = Y
        column = lagged_products(a, b, limit(1));
        if has_option('coeff', varargin{:}) || has_option('normalized', varargin{:})
            column = column / (norm(a) * norm(b));
        end
        r = [r, column];
    end
end
if has_option('biased', varargin{:})
    r = r / n;
elseif has_option('unbiased', varargin{:})
    r = r ./ max(n - abs(lags'), 1);
end
if isvector(x)
    r = oriented_like(x, r);
end
end

function r = lagged_products(a, b, limit)
coder.inline('never');
if min(numel(a), numel(b)) > 200 && limit > 100
    whole = [fourier_convolution(a, conj(flipud(b))); 0];
    at = (-limit:limit)' + numel(b);
    r = whole(where(at >= 1 & at < numel(whole), at, numel(whole)));
else
    overlap = @(lag) max(1, 1 - lag):min(numel(b), numel(a) - lag);
    r = __map__(@(lag) sum(a(lag + overlap(lag), 1) .* conj(b(overlap(lag), 1)), 1), (-limit:limit)');
end
end
